#include "reconcile/reconcile.hpp"

#include <gtest/gtest.h>

#include <random>

#include "reconcile/evidence.hpp"

namespace sudokusnap {
namespace {

Grid grid_of(std::string_view text) {
  return parse_grid(text).value_or(Grid{});
}

// With 17 clues, every one is needed. r1c8 is a 1, r2c1 a 4 and r3c2 a 2; r1c1 solves to 6.
const Grid kPuzzle =
    grid_of("000000010400000000020000000000050407008000300001090000300400200050100000000806000");
const Grid kSolution =
    grid_of("693784512487512936125963874932651487568247391741398625319475268856129743274836159");
const Grid kSudokuX =
    grid_of("2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3");
constexpr float kEntry = 1e-4F;

CellReading either(Digit first, float chance, Digit second, float given = 1 - kEntry) {
  CellReading cell{.digit = {}, .given = given};
  cell.digit[first] += chance;
  cell.digit[second] += 1 - chance;
  return cell;
}

CellReading entry(Digit digit) {
  return either(digit, 1, digit, kEntry);
}

Reading clear(const Grid& givens) {
  Reading reading;
  for (Cell cell = 0; cell < kClassicCells; ++cell) reading.cells[cell] = either(givens[cell], 1, 0);
  return reading;
}

Verdict verdict_with(Cell cell, const CellReading& changed, const ReconcileOptions& options = {}) {
  Reading reading = clear(kPuzzle);
  reading.cells[cell] = changed;
  return reconcile(reading, options);
}

TEST(Reconcile, SolvesAClearReading) {
  const Verdict verdict = reconcile(clear(kPuzzle), {});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_TRUE(verdict.repairs.empty() && verdict.doubtful.empty());
  EXPECT_GT(verdict.confidence, 0.99);
}

TEST(Reconcile, RepairsADoubtfulClueUnlessToldNotTo) {
  const CellReading clashing = either(2, 0.8F, 4);
  const Verdict verdict = verdict_with(9, clashing);
  EXPECT_EQ(verdict.solution, kSolution);
  ASSERT_EQ(verdict.repairs.size(), 1U);
  EXPECT_EQ(std::tuple(verdict.repairs[0].cell, verdict.repairs[0].read, verdict.repairs[0].used),
            std::tuple(9, 2, 4));

  const Verdict as_read = verdict_with(9, clashing, {.repair = false});
  EXPECT_EQ(as_read.status, Status::uncertain);
  EXPECT_EQ(as_read.givens[9], 2);
}

TEST(Reconcile, NeverOverrulesAClearMisprint) {
  const Verdict verdict = verdict_with(9, either(2, 0.998F, 4));
  EXPECT_EQ(verdict.status, Status::unsolvable);
  EXPECT_EQ(verdict.conflicts, (std::vector{9, 19}));
}

TEST(Reconcile, AHandfulOfFaintDigitsMayBeAKillerWhoseCagesWereNotSeen) {
  Grid few = kPuzzle;
  std::fill(few.begin() + kClassicCells / 2, few.end(), 0);
  Reading reading = clear(few);
  EXPECT_EQ(reconcile(reading, {}).status, Status::uncertain);
  EXPECT_EQ(reconcile(reading, {.variant = Variant{}}).status, Status::ambiguous);
  for (CellReading& cell : reading.cells) cell.paper = cell.likeliest() == 0 ? Tint{} : Tint{200, 200, 200};
  EXPECT_EQ(reconcile(reading, {}).status, Status::ambiguous);
}

TEST(Reconcile, TellsAMissingClueFromAHiddenOne) {
  EXPECT_EQ(verdict_with(9, {}).status, Status::ambiguous);
  EXPECT_EQ(verdict_with(9, {.digit = {0.97F}, .hidden = 0.03F}).status, Status::uncertain);
  const Verdict hidden = verdict_with(9, {.digit = {}, .hidden = 1});
  EXPECT_EQ(hidden.status, Status::uncertain);
  EXPECT_EQ(std::ranges::count(hidden.doubtful, 9), 1);
  EXPECT_FALSE(hidden.solution);
  EXPECT_EQ(verdict_with(0, {.digit = {}, .hidden = 1}).solution, kSolution);
}

TEST(Reconcile, AHiddenClueExplainsSeveralSolutionsBetterThanStrayMarksDo) {
  const auto reason_when = [](std::initializer_list<Cell> spare_clues, float hidden) {
    Reading reading = clear(kPuzzle);
    for (const Cell cell : spare_clues) reading.cells[cell] = either(kSolution[cell], 1, 0);
    reading.cells[9] = {.digit = {1 - hidden}, .hidden = hidden};
    reading.markings = {.unexplained = {"dots"}};
    return reconcile(reading, {}).reason;
  };
  EXPECT_EQ(reason_when({72, 73, 74, 76, 78}, 0), kUnsupportedVariant);
  EXPECT_EQ(reason_when({72, 73, 74, 76, 78}, 1), kDoubtfulReading);
  EXPECT_EQ(reason_when({}, 1), kUnsupportedVariant) << "too few clues for a classic puzzle";
}

// Grey paper and dark print, never quite even.
Reading photographed(Reading reading) {
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    reading.cells[cell].paper.fill(static_cast<float>(170 + cell % kClassicSide));
    reading.cells[cell].ink.fill(30);
  }
  return reading;
}

TEST(Reconcile, DoubtsAFadedClueOnlyWhereGlareIsClipped) {
  const auto is_doubted = [](float paper, float ink) {
    Reading photo = photographed(clear(kPuzzle));
    photo.cells[9].paper.fill(paper);
    photo.cells[9].ink.fill(ink);
    return reconcile(photo, {}).doubtful == std::vector{9};
  };
  EXPECT_TRUE(is_doubted(254, 224));
  EXPECT_FALSE(is_doubted(254, 90)) << "in sunlight";
  EXPECT_FALSE(is_doubted(240, 210)) << "faded, and whole";
}

TEST(Reconcile, AClueBesideAPenMustBeSurerToSettleThePuzzle) {
  const auto status_when = [&](float chance, float cover) {
    Reading reading = clear(kPuzzle);
    reading.cells[60] = either(2, chance, 7);  // With a 7 there, it is another proper puzzle.
    reading.cells[61] = {.digit = {1 - cover}, .hidden = cover};
    return reconcile(photographed(reading), {}).status;
  };
  EXPECT_EQ(status_when(0.999F, 0), Status::solved);
  EXPECT_EQ(status_when(0.999F, 0.1F), Status::uncertain);
  EXPECT_EQ(status_when(0.999999F, 0.1F), Status::solved);
}

TEST(Reconcile, AClashThatRestsOnOneUnsureClueIsNoMisprint) {
  const CellReading covered{.digit = {0, 0, 0.98F}, .hidden = 0.02F};
  EXPECT_EQ(verdict_with(9, covered, {.repair = false}).status, Status::uncertain);
}

TEST(Reconcile, AClueThatDoesNotFitPassesForAWrongEntryOnlyInAGameUnderWay) {
  Reading reading = clear(kPuzzle);
  reading.cells[0] = either(5, 1, 5, 0.88F);
  reading = photographed(reading);
  EXPECT_EQ(reconcile(reading, {}).status, Status::uncertain);
  reading.cells[1] = entry(kSolution[1]);
  EXPECT_EQ(reconcile(photographed(reading), {}).solution, kSolution);
}

TEST(Reconcile, DarkerPrintIsNoMistakeBesideHandwriting) {
  Reading photo = photographed(clear(kPuzzle));
  photo.handwritten = true;
  for (CellReading& cell : photo.cells) cell.ink.fill(80);
  photo.cells[0].digit = {0, 1};
  photo.cells[0].ink.fill(30);
  EXPECT_TRUE(reconcile(photo, {}).mistakes.empty());
  photo.cells[0].given = 0.7F;
  EXPECT_EQ(reconcile(photo, {}).mistakes.size(), 1U);
}

TEST(Reconcile, LeavesAMarkUncheckedThatIsNeitherPlainlyRightNorPlainlyNothing) {
  CellReading mark = either(kSolution[0], 0.45F, 0, kEntry);
  mark.digit[0] = 0.3F;
  mark.hidden = 0.25F;
  EXPECT_EQ(verdict_with(0, mark).unchecked, std::vector{0});
}

TEST(Reconcile, RefusesWhenTwoReadingsSolveDifferently) {
  int tried = 0;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    for (Digit digit = 1; digit <= kClassicSide && kPuzzle[cell] != 0; ++digit) {
      Grid other = kPuzzle;
      other[cell] = digit;
      if (other == kPuzzle || find_solutions(other, {}, 1).empty()) continue;
      EXPECT_EQ(verdict_with(cell, either(kPuzzle[cell], 0.6F, digit)).status, Status::uncertain);
      ++tried;
    }
  }
  EXPECT_GT(tried, 10);
}

TEST(Reconcile, ReportsAClearWrongEntryAndLeavesAScrawlUnchecked) {
  const Verdict wrong = verdict_with(0, entry(1));
  EXPECT_EQ(wrong.solution, kSolution);
  ASSERT_EQ(wrong.mistakes.size(), 1U);
  EXPECT_EQ(std::tuple(wrong.mistakes[0].entered, wrong.mistakes[0].correct), std::tuple(1, 6));

  const Verdict scrawl = verdict_with(0, either(5, 0.8F, 6, kEntry));
  EXPECT_TRUE(scrawl.mistakes.empty());
  EXPECT_EQ(scrawl.unchecked, std::vector{0});
}

TEST(Reconcile, AsksAboutAWrongMarkThatMayBeEitherOfTwoDigits) {
  const Verdict verdict = verdict_with(0, either(1, 0.6F, 2, kEntry));
  EXPECT_TRUE(verdict.mistakes.empty());
  EXPECT_EQ(verdict.unchecked, std::vector{0});
}

TEST(Reconcile, ARepairedClueThatThePuzzleDoesNotNeedMayBeAWrongEntry) {
  EXPECT_EQ(verdict_with(0, either(5, 0.8F, 6)).unchecked, std::vector{0});
  EXPECT_TRUE(verdict_with(9, either(2, 0.8F, 4)).unchecked.empty());
}

TEST(Reconcile, TheSolutionVouchesForNoEntry) {
  const auto unchecked = [](const CellReading& cell) { return !verdict_with(0, cell).unchecked.empty(); };
  EXPECT_FALSE(unchecked(entry(6)));
  EXPECT_FALSE(unchecked(entry(1)));
  EXPECT_TRUE(unchecked(either(1, 0.5F, 6, kEntry)));
  EXPECT_TRUE(unchecked(either(1, 0.9F, 0, kEntry)));
  EXPECT_TRUE(unchecked({.digit = {}, .hidden = 1}));
  EXPECT_TRUE(verdict_with(0, either(1, 0.9F, 0, kEntry)).mistakes.empty());
}

TEST(Reconcile, TheGivensAreTheGroupThatIsAProperPuzzle) {
  // The reader has the black digits as the givens, and one of them is wrong.
  Reading reading = clear(kPuzzle);
  for (CellReading& cell : reading.cells) {
    cell.given = kEntry;
    cell.paper = {255, 255, 255};
    cell.ink = {200, 60, 0};
  }
  for (const Cell cell : {0, 1, 2, 3, 4, 5, 6, 8, 10, 11}) {
    reading.cells[cell] = either(cell == 0 ? 1 : kSolution[cell], 1, 0);
    reading.cells[cell].paper = {255, 255, 255};
  }
  reading.handwritten = true;
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.givens, kPuzzle);
  EXPECT_EQ(verdict.mistaken_cells(), std::vector{0});
}

TEST(Reconcile, InAGameUnderWayDoubtfulCluesThatAreNotNeededAreEntries) {
  Reading reading = clear(kPuzzle);
  for (const Cell cell : {1, 2}) reading.cells[cell] = either(kSolution[cell], 1, 0, 0.7F);
  EXPECT_TRUE(reconcile(reading, {}).entries.is_blank());
  reading.cells[0] = entry(kSolution[0]);
  EXPECT_EQ(reconcile(reading, {}).givens, kPuzzle);
}

TEST(Reconcile, AFinishedGameKeepsItsEntries) {
  Reading reading = clear(kPuzzle);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (kPuzzle[cell] == 0) reading.cells[cell] = entry(kSolution[cell]);
  }
  reading.handwritten = true;
  EXPECT_EQ(reconcile(photographed(reading), {}).givens, kPuzzle);
}

TEST(Reconcile, HandwritingThatMayBeAClueDoesNotExcuseAClashInThePrint) {
  Reading reading = clear(kPuzzle);
  reading.handwritten = true;
  reading.cells[9] = either(2, 1, 2);
  reading.cells[0] = either(6, 1, 6, 0.2F);
  EXPECT_EQ(reconcile(photographed(reading), {}).status, Status::unsolvable);
  reading.cells[9] = either(2, 0.9F, 7);
  EXPECT_EQ(reconcile(photographed(reading), {}).status, Status::uncertain);
}

TEST(Reconcile, AdviceStartsFromAClashAndMakesUpNoDigit) {
  Reading reading = clear(kPuzzle);
  reading.cells[0] = either(1, 0.9F, 7);
  const std::string message = reconcile(reading, {}).message;
  EXPECT_NE(message.find("clash at r1c1 r1c8"), std::string::npos) << message;
  EXPECT_NE(message.find("--set r1c1=DIGIT"), std::string::npos) << message;
}

TEST(Judge, TakesACorrectedSum) {
  const Rules misprinted({.cages = {{14, {0, 1}}}});
  EXPECT_EQ(judge(kPuzzle, {}, misprinted, {}).status, Status::unsolvable);
  EXPECT_EQ(judge(kPuzzle, {}, misprinted, {}, std::array{Correction("r1c2=15:sum")}).solution, kSolution);
  EXPECT_ANY_THROW(judge(kPuzzle, {}, misprinted, {}, std::array{Correction("r1c3=15:sum")}));
}

TEST(Judge, NamesTheDigitsWhoseRemovalGivesASolution) {
  Grid digits = kSolution;
  digits[0] = 9;
  Verdict verdict = judge(digits, {}, {}, {});
  add_suspects(verdict);
  EXPECT_TRUE(verdict.message.ends_with("There is a solution without r1c1.")) << verdict.message;
}

TEST(Reconcile, APlayerMayBeWrongEverywhere) {
  Reading reading = clear(kPuzzle);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (kPuzzle[cell] == 0) reading.cells[cell] = entry(kSolution[cell] % kClassicSide + 1);
  }
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.mistakes.size(), 64U);
}

TEST(Reconcile, SeveralCluesThatMayBeWrongEntriesAreNoMisprint) {
  Reading reading = clear(kPuzzle);
  for (const Cell cell : {0, 1, 2, 3}) reading.cells[cell] = either(1, 1, 1, 0.95F);
  EXPECT_NE(reconcile(reading, {}).status, Status::unsolvable);
}

TEST(Reconcile, ATypedDigitThatWouldSettleItIsNoProofOfTooFewClues) {
  Reading reading = clear(kPuzzle);
  reading.cells[9] = either(4, 1, 4, 0);
  reading.cells[9].ink = {200, 60, 0};
  EXPECT_EQ(reconcile(reading, {}).status, Status::uncertain);
  reading.handwritten = true;
  EXPECT_EQ(reconcile(reading, {}).status, Status::ambiguous);
}

TEST(Reconcile, PromotesAnEntryThatIsNeededAsAClue) {
  const Verdict verdict = verdict_with(9, either(4, 1, 4, 0.4F));
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.givens, kPuzzle);
}

TEST(Reconcile, APuzzleCopiedOutByHandIsAllGivens) {
  Reading reading = clear(kPuzzle);
  for (CellReading& cell : reading.cells) cell.given = kEntry;
  EXPECT_EQ(reconcile(reading, {}).givens, kPuzzle);
}

TEST(Reconcile, UsesTheDiagonalsOnlyWhereMarkedAndNeeded) {
  Reading reading = clear(kSudokuX);
  const Verdict unmarked = reconcile(reading, {});
  EXPECT_EQ(unmarked.status, Status::ambiguous);
  EXPECT_NE(unmarked.message.find("--variant diagonal"), std::string::npos);

  reading.diagonals_marked = true;
  const Verdict marked = reconcile(reading, {});
  EXPECT_EQ(std::tuple(marked.status, marked.rules.variant()),
            std::tuple(Status::solved, Variant{.diagonal = true}));
  EXPECT_EQ(reconcile(reading, {.variant = Variant{}}).status, Status::ambiguous);

  reading.cells = clear(kPuzzle).cells;
  EXPECT_EQ(reconcile(reading, {}).rules.variant(), Variant{});
}

TEST(Reconcile, CorrectionsAreCertainAndKeepTheKind) {
  Reading reading = clear(kPuzzle);
  reading.cells[9] = {.digit = {}, .hidden = 1};
  reading.cells[0] = entry(1);
  const std::array corrections{Correction("r2c1=4"), Correction("r1c1=6"), Correction("r1c2=3:entry")};
  const Verdict verdict = reconcile(reading, {}, corrections);
  EXPECT_EQ(verdict.givens, kPuzzle);
  EXPECT_EQ(to_string(verdict.entries).substr(0, 3), "63.");
  EXPECT_EQ(verdict.mistakes.size(), 1U);
}

TEST(Reconcile, NoisyReadingsAreSolvedRightOrRefused) {
  std::mt19937 random(3);
  int solved = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Reading reading = clear(kPuzzle);
    for (int extra = 0; extra < 14; ++extra) {
      const auto cell = random() % kClassicCells;
      reading.cells[cell] = either(kSolution[cell], 1, 0);
    }
    for (int doubt = 0; doubt < 1 + trial % 12; ++doubt) {
      CellReading& cell = reading.cells[random() % kClassicCells];
      if (cell.digit[cell.likeliest()] == 1)
        cell = either(cell.likeliest(), trial % 2 == 0 ? 0.3F : 0.7F, random() % 10);
    }
    const Verdict verdict = reconcile(reading, {});
    EXPECT_TRUE(verdict.status == Status::uncertain || verdict.solution == kSolution) << trial;
    solved += verdict.solution ? 1 : 0;
  }
  EXPECT_GT(solved, 75);
}

TEST(Search, ClaimsNoLeadOnceItsBudgetIsSpent) {
  Reading reading = clear(kPuzzle);
  reading.cells[0] = either(6, 0.9F, 5);
  const Costs costs = costs_of(reading, kClassicSide, Evidence::givens);
  const auto lead = [&](int calls) {
    return find_likeliest(costs, {}, Engine::fast, {9, 5, calls}).value_or(LikeliestSolution{{}, 0, -1}).lead;
  };
  EXPECT_EQ(lead(100), 5);
  EXPECT_LE(lead(1), 0);
}

}  // namespace
}  // namespace sudokusnap
