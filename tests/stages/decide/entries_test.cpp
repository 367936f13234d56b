#include "decide/entries.hpp"

#include <gtest/gtest.h>

#include "readings.hpp"

namespace sudokusnap {
namespace {

TEST(Entries, AHiddenClueExplainsSeveralSolutionsBetterThanDoubtfulMarksDo) {
  const auto reason_when = [](float hidden, float marks) {
    Evidence evidence = clear(kPuzzle);
    for (const Cell cell : {72, 73, 74, 76, 78}) evidence.cells[cell] = either(kSolution[cell], 1, 0);
    evidence.cells[9] = {.digit = {1 - hidden}, .hidden = hidden};
    evidence.marks = unknown_mark(marks);
    return verdict_on(evidence, {}).reason;
  };
  EXPECT_EQ(reason_when(0, -1), kUnsupportedVariant);
  EXPECT_EQ(reason_when(1, -1), kDoubtfulReading);
  EXPECT_EQ(reason_when(1, 20), kUnsupportedVariant);
}

TEST(Entries, AClueThatDoesNotFitPassesForAWrongEntryOnlyInAGameUnderWay) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[0] = either(5, 1, 5, 0.93F);
  evidence = photographed(evidence);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
  evidence.cells[1] = entry(kSolution[1]);
  EXPECT_EQ(verdict_on(photographed(evidence), {}).solution, kSolution);
}

TEST(Entries, DarkerPrintIsNoMistakeBesideHandwriting) {
  Evidence photo = photographed(clear(kPuzzle));
  photo.handwritten = true;
  for (CellReading& cell : photo.cells) cell.ink.fill(80);
  photo.cells[1].digit = entry(kSolution[1]).digit;
  photo.cells[1].given = kEntry;
  photo.cells[0].digit = {0, 1};
  photo.cells[0].ink.fill(30);
  EXPECT_TRUE(verdict_on(photo, {}).mistakes.empty());
  photo.cells[0].given = 0.7F;
  EXPECT_EQ(verdict_on(photo, {}).mistakes.size(), 1U);
}

TEST(Entries, LeavesAMarkUncheckedThatIsNeitherPlainlyRightNorPlainlyNothing) {
  CellReading mark = either(kSolution[0], 0.4F, 0, kEntry);
  mark.digit[0] = 0.3F;
  mark.hidden = 0.3F;
  EXPECT_EQ(verdict_with(0, mark).unchecked, std::vector{0});
}

TEST(Entries, ABlankCellIsNoMoreHiddenThanOthersOfItsColour) {
  const auto unchecked_on = [](float ground) {
    Evidence evidence = clear(kPuzzle);
    evidence.cells[0] = {.digit = {0.4F}, .hidden = 0.6F};
    for (CellReading& cell : evidence.cells) cell.paper = cell.ink = {ground, ground, ground};
    return verdict_on(evidence, {}).unchecked.size();
  };
  EXPECT_EQ(unchecked_on(40), 0U);
  EXPECT_EQ(unchecked_on(255), 1U);
}

// Without the 6 in r3c5, the 6s and 3s of four cells could change places.
Evidence resting_on_a_six(float chance) {
  Grid givens = kSolution;
  givens[23] = givens[76] = givens[77] = 0;
  Evidence evidence = photographed(clear(givens));
  evidence.cells[22].digit = either(6, chance, 3).digit;
  return evidence;
}

TEST(Entries, ASolutionMustLeadAnotherByAHundredToOne) {
  EXPECT_EQ(verdict_on(resting_on_a_six(105.F / 106), {}).status, Status::solved);
  EXPECT_EQ(verdict_on(resting_on_a_six(95.F / 96), {}).status, Status::uncertain);
}

TEST(Entries, AClueIsDoubtedBesideACoverWhoseOwnDigitWasRead) {
  Evidence evidence = resting_on_a_six(0.999F);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::solved);
  evidence.cells[21].covered = 1;
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
}

TEST(Entries, AClueThatHasAllButFadedAwayIsNotTakenAtItsWord) {
  const auto status_with_ink = [](float level) {
    Evidence evidence = resting_on_a_six(0.9999F);
    evidence.cells[22].ink.fill(level);
    return verdict_on(evidence, {}).status;
  };
  EXPECT_EQ(status_with_ink(120), Status::solved);
  EXPECT_EQ(status_with_ink(165), Status::uncertain);
}

TEST(Entries, SlightDoubtsAddUpOverAPage) {
  const auto unchecked_of = [](int hazy) {
    Evidence evidence = clear(kPuzzle);
    for (Cell cell = 0; cell < hazy; ++cell) {
      if (kPuzzle[cell] == 0) evidence.cells[cell] = either(0, 0.98F, kSolution[cell] % 9 + 1, kEntry);
    }
    return verdict_on(evidence, {}).unchecked.size();
  };
  EXPECT_EQ(unchecked_of(3), 0U);
  EXPECT_GT(unchecked_of(kClassicCells), 50U);
}

TEST(Entries, AFaintMarkIsMoreSuspectOnAPageWithMistakes) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[0] = either(0, 0.94F, 1, kEntry);
  EXPECT_TRUE(verdict_on(evidence, {}).unchecked.empty());
  for (const Cell cell : {1, 2}) evidence.cells[cell] = entry(5);
  EXPECT_EQ(verdict_on(evidence, {}).unchecked, std::vector{0});
}

TEST(Entries, ReportsAClearWrongEntryAndLeavesAScrawlUnchecked) {
  const Verdict wrong = verdict_with(0, entry(1));
  EXPECT_EQ(wrong.solution, kSolution);
  ASSERT_EQ(wrong.mistakes.size(), 1U);
  EXPECT_EQ(std::tuple(wrong.mistakes[0].entered, wrong.mistakes[0].correct), std::tuple(1, 6));

  const Verdict scrawl = verdict_with(0, either(5, 0.8F, 6, kEntry));
  EXPECT_TRUE(scrawl.mistakes.empty());
  EXPECT_EQ(scrawl.unchecked, std::vector{0});
}

// Every cell is filled in rightly, by a writer with one form for each digit.
Evidence in_one_hand() {
  Evidence evidence = clear(kPuzzle);
  evidence.handwritten = true;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (kPuzzle[cell] != 0) continue;
    evidence.cells[cell] = entry(kSolution[cell]);
    evidence.cells[cell].form.resize(kClassicSide + 1);
    evidence.cells[cell].form[kSolution[cell]] = 1;
  }
  return evidence;
}

TEST(Entries, AnOddDigitIsCheckedByTheWritersOthersThatLookLikeIt) {
  Evidence evidence = in_one_hand();
  evidence.cells[0].digit = either(5, 0.997F, 6).digit;
  EXPECT_TRUE(verdict_on(evidence, {}).unchecked.empty());
  evidence.cells[0].form.clear();
  EXPECT_EQ(verdict_on(evidence, {}).unchecked, std::vector{0});
}

TEST(Entries, ItIsNotCheckedByThoseThatLookOtherwise) {
  Evidence evidence = in_one_hand();
  evidence.cells[0].digit = either(5, 0.6F, 6).digit;
  std::swap(evidence.cells[0].form[5], evidence.cells[0].form[6]);
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.unchecked.size() + verdict.mistakes.size(), 1U);
}

TEST(Entries, NobodyIsAccusedOnAPageWhoseEntriesAreMostlyDoubtful) {
  const auto mistakes_among = [](float chance) {
    Evidence evidence = clear(kPuzzle);
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      if (kPuzzle[cell] == 0)
        evidence.cells[cell] = either(kSolution[cell], chance, kSolution[cell] % 9 + 1, kEntry);
    }
    evidence.cells[0] = entry(1);
    return verdict_on(evidence, {}).mistakes.size();
  };
  EXPECT_EQ(mistakes_among(0.999F), 1U);
  EXPECT_EQ(mistakes_among(0.6F), 0U);
}

TEST(Entries, ManyFaintOnesThatFitNoBetterThanChanceAreNobodysMistakes) {
  const auto verdict_for = [](int count) {
    Evidence evidence = clear(kPuzzle);
    for (Cell cell = 0; cell < count; ++cell) {
      if (kPuzzle[cell] == 0) evidence.cells[cell] = entry(kSolution[cell] % 9 + 1);
    }
    return verdict_on(evidence, {});
  };
  EXPECT_EQ(verdict_for(3).mistakes.size(), 3U);
  EXPECT_TRUE(verdict_for(18).mistakes.empty());
  EXPECT_EQ(verdict_for(18).unchecked.size(), 16U);
  EXPECT_TRUE(verdict_for(18).entries.is_blank());
}

TEST(Entries, AsksAboutAWrongMarkThatMayBeEitherOfTwoDigits) {
  const Verdict verdict = verdict_with(0, either(1, 0.6F, 2, kEntry));
  EXPECT_TRUE(verdict.mistakes.empty());
  EXPECT_EQ(verdict.unchecked, std::vector{0});
}

TEST(Entries, ADigitThatDoesNotFitMayBeOneThoughASplitNamedItAClue) {
  const Hypothesis puzzle{.kind = Hypothesis::Kind::proper,
                          .givens = kPuzzle,
                          .given_chance = std::vector(kClassicCells, 0.998F),
                          .solution = kSolution};
  Evidence evidence = clear(kPuzzle);
  evidence.cells[0] = either(5, 0.8F, 0, 0.8F);
  EXPECT_EQ(solved_verdict(puzzle, evidence, {}).unchecked, std::vector{0});
}

TEST(Entries, TheSolutionVouchesForNoEntry) {
  const auto unchecked = [](const CellReading& cell) { return !verdict_with(0, cell).unchecked.empty(); };
  EXPECT_FALSE(unchecked(entry(6)));
  EXPECT_FALSE(unchecked(entry(1)));
  EXPECT_TRUE(unchecked(either(1, 0.5F, 6, kEntry)));
  EXPECT_TRUE(unchecked(either(1, 0.9F, 0, kEntry)));
  EXPECT_TRUE(unchecked({.digit = {}, .hidden = 1}));
  EXPECT_TRUE(verdict_with(0, either(1, 0.9F, 0, kEntry)).mistakes.empty());
}

TEST(Entries, TheGivensAreTheGroupThatIsAProperPuzzle) {
  // The reader has the black digits as the givens, and one of them is wrong.
  Evidence evidence = clear(kPuzzle);
  for (CellReading& cell : evidence.cells) {
    cell.given = kEntry;
    cell.paper = {255, 255, 255};
    cell.ink = {200, 60, 0};
  }
  for (const Cell cell : {0, 1, 2, 3, 4, 5, 6, 8, 10, 11}) {
    evidence.cells[cell] = either(cell == 0 ? 1 : kSolution[cell], 1, 0);
    evidence.cells[cell].paper = {255, 255, 255};
  }
  evidence.handwritten = true;
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.givens, kPuzzle);
  EXPECT_EQ(verdict.mistaken_cells(), std::vector{0});
}

TEST(Entries, TwoPlainGroundsSettleTheDigitsThatTheReaderIsUnsureOf) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[0] = entry(kSolution[0]);
  for (const Cell cell : {1, 2}) evidence.cells[cell] = either(kSolution[cell], 1, 0, 0.7F);
  EXPECT_EQ(verdict_on(evidence, {}).entries.digit_count(), 1);
  for (Cell cell = 0; cell < kClassicCells; ++cell)
    evidence.cells[cell].paper.fill(kPuzzle[cell] == 0 ? 255 : 230);
  EXPECT_EQ(verdict_on(evidence, {}).givens, kPuzzle);
}

TEST(Entries, ADoubtfulOneIsTakenAsRightOnlyAmongManyRightOnes) {
  Evidence evidence = clear(kPuzzle);
  evidence.handwritten = true;
  evidence.cells[0] = either(kSolution[0], 0.4F, 5, kEntry);
  EXPECT_EQ(verdict_on(evidence, {}).unchecked, std::vector{0});
  for (Cell cell = 1; cell < kClassicCells; ++cell) {
    if (kPuzzle[cell] == 0) evidence.cells[cell] = entry(kSolution[cell]);
  }
  EXPECT_TRUE(verdict_on(evidence, {}).unchecked.empty());
}

TEST(Entries, AFinishedGameKeepsItsEntries) {
  Evidence evidence = clear(kPuzzle);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (kPuzzle[cell] == 0) evidence.cells[cell] = entry(kSolution[cell]);
  }
  evidence.handwritten = true;
  EXPECT_EQ(verdict_on(photographed(evidence), {}).givens, kPuzzle);
}

TEST(Entries, APlayerMayBeWrongEverywhere) {
  Evidence evidence = clear(kPuzzle);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    // One shift for all would make them the solution of another puzzle.
    if (kPuzzle[cell] == 0) evidence.cells[cell] = entry((kSolution[cell] + cell % 4) % kClassicSide + 1);
  }
  const Verdict verdict = verdict_on(photographed(evidence), {});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.mistakes.size(), 64U);
}

TEST(Entries, SeveralCluesThatMayBeWrongEntriesAreNoMisprint) {
  Evidence evidence = clear(kPuzzle);
  for (const Cell cell : {0, 1, 2, 3}) evidence.cells[cell] = either(1, 1, 1, 0.95F);
  EXPECT_NE(verdict_on(evidence, {}).status, Status::unsolvable);
}

TEST(Entries, ATypedDigitThatWouldSettleItIsNoProofOfTooFewClues) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[9] = either(4, 1, 4, 0);
  evidence.cells[9].ink = {200, 60, 0};
  EXPECT_NE(verdict_on(evidence, {}).status, Status::ambiguous);
}

TEST(Entries, TypedDigitsThatClashAreNoProofOfTooFewClues) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[9] = {};
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{}}}).status, Status::ambiguous);
  evidence.cells[0] = entry(1);
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{}}}).status, Status::uncertain);
}

TEST(Entries, PromotesAnEntryThatIsNeededAsAClue) {
  const Verdict verdict = verdict_with(9, either(4, 1, 4, 0.4F));
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.givens, kPuzzle);
}

TEST(Entries, APuzzleCopiedOutByHandIsAllGivens) {
  Evidence evidence = clear(kPuzzle);
  for (CellReading& cell : evidence.cells) cell.given = kEntry;
  EXPECT_EQ(verdict_on(evidence, {}).givens, kPuzzle);
}

TEST(Entries, ManyThatAgreeStandInForAHiddenClueAndOneDoesNot) {
  Evidence evidence = clear(kPuzzle);
  evidence.handwritten = true;
  evidence.cells[9] = {.digit = {}, .hidden = 1};
  evidence.cells[0] = entry(kSolution[0]);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (kPuzzle[cell] == 0) evidence.cells[cell] = entry(kSolution[cell]);
  }
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.givens, kPuzzle);
  EXPECT_EQ(verdict.unchecked, std::vector{9});
}

TEST(Entries, AGameInOneInkWithAWrongEntryIsNotAFaultyPuzzle) {
  Grid digits = kSolution;
  std::fill(digits.begin() + 60, digits.end(), 0);
  digits[0] = 9;
  const Verdict verdict = verdict_on(clear(digits), {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_NE(verdict.message.find("without r1c1"), std::string::npos) << verdict.message;
}

TEST(Entries, SettingAnUncheckedCellMakesAnEntry) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[0] = {.digit = {}, .hidden = 1};
  const Verdict verdict = verdict_on(evidence, {}, std::array{Correction("r1c1=1")});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.mistaken_cells(), std::vector{0});
}

}  // namespace
}  // namespace sudokusnap
