#include <gtest/gtest.h>

#include <random>

#include "readings.hpp"

namespace sudokusnap {
namespace {

TEST(Decide, SolvesAClearReading) {
  const Verdict verdict = verdict_on(clear(kPuzzle), {});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_TRUE(verdict.repairs.empty() && verdict.doubtful.empty());
  EXPECT_GT(verdict.confidence, 0.99);
}

TEST(Decide, RepairsADoubtfulClueUnlessToldNotTo) {
  const CellReading clashing = either(2, 0.8F, 4);
  const Verdict verdict = verdict_with(9, clashing);
  EXPECT_EQ(verdict.solution, kSolution);
  ASSERT_EQ(verdict.repairs.size(), 1U);
  EXPECT_EQ(std::tuple(verdict.repairs[0].cell, verdict.repairs[0].read, verdict.repairs[0].used),
            std::tuple(9, 2, 4));

  const Verdict as_read = verdict_with(9, clashing, {{.repair = false}});
  EXPECT_EQ(as_read.status, Status::uncertain);
  EXPECT_EQ(as_read.givens[9], 2);
}

TEST(Decide, NeverOverrulesAClearMisprint) {
  const Verdict verdict = verdict_with(9, either(2, 0.999999F, 4));
  EXPECT_EQ(verdict.status, Status::unsolvable);
  EXPECT_EQ(verdict.conflicts, (std::vector{9, 19}));
}

TEST(Decide, AHandfulOfFaintDigitsMayBeAKillerWhoseCagesWereNotSeen) {
  Grid few = kPuzzle;
  std::fill(few.begin() + kClassicCells / 2, few.end(), 0);
  Evidence evidence = clear(few);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{}}}).status, Status::ambiguous);
  for (CellReading& cell : evidence.cells) cell.paper = cell.likeliest() == 0 ? Tint{} : Tint{200, 200, 200};
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::ambiguous);
}

TEST(Decide, TellsAMissingClueFromAHiddenOne) {
  const VerdictOptions classic{{.variant = Variant{}}};
  EXPECT_EQ(verdict_with(9, {}, classic).status, Status::ambiguous);
  EXPECT_EQ(verdict_with(9, {.digit = {0.97F}, .hidden = 0.03F}, classic).status, Status::uncertain);
  const Verdict hidden = verdict_with(9, {.digit = {}, .hidden = 1}, classic);
  EXPECT_EQ(hidden.status, Status::uncertain);
  EXPECT_EQ(std::ranges::count(hidden.doubtful, 9), 1);
  EXPECT_FALSE(hidden.solution);
  EXPECT_EQ(verdict_with(0, {.digit = {}, .hidden = 1}).solution, kSolution);
}

TEST(Decide, AClueBesideAPenMustBeSurerToSettleThePuzzle) {
  const auto status_when = [&](float chance, float cover) {
    Evidence evidence = clear(kPuzzle);
    evidence.cells[60] = either(2, chance, 7);  // With a 7 there, it is another proper puzzle.
    evidence.cells[61] = {.digit = {1 - cover}, .hidden = cover};
    return verdict_on(photographed(evidence), {}).status;
  };
  EXPECT_EQ(status_when(0.995F, 0), Status::solved);
  EXPECT_EQ(status_when(0.995F, 0.1F), Status::uncertain);
  EXPECT_EQ(status_when(0.999999F, 0.1F), Status::solved);
}

TEST(Decide, AClashThatRestsOnOneUnsureClueIsNoMisprint) {
  const CellReading covered{.digit = {0, 0, 0.94F}, .hidden = 0.06F};
  EXPECT_EQ(verdict_with(9, covered, {{.repair = false}}).status, Status::uncertain);
}

TEST(Decide, RefusesWhenTwoReadingsSolveDifferently) {
  int tried = 0;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    for (Digit digit = 1; digit <= kClassicSide && kPuzzle[cell] != 0; ++digit) {
      Grid other = kPuzzle;
      other[cell] = digit;
      if (other == kPuzzle || find_solutions(other, {}, 2).size() != 1) continue;
      EXPECT_EQ(verdict_with(cell, either(kPuzzle[cell], 0.97F, digit)).status, Status::uncertain);
      EXPECT_EQ(verdict_with(cell, either(kPuzzle[cell], 0.999F, digit)).solution, kSolution);
      ++tried;
    }
  }
  EXPECT_GT(tried, 0);
}

TEST(Decide, HandwritingThatMayBeAClueDoesNotExcuseAClashInThePrint) {
  Evidence evidence = clear(kPuzzle);
  evidence.handwritten = true;
  evidence.cells[9] = either(2, 1, 2);
  evidence.cells[0] = either(6, 1, 6, 0.2F);
  EXPECT_EQ(verdict_on(photographed(evidence), {}).status, Status::unsolvable);
  evidence.cells[9] = either(2, 0.9F, 7);
  EXPECT_EQ(verdict_on(photographed(evidence), {}).status, Status::uncertain);
}

TEST(Decide, AdviceStartsFromAClashAndMakesUpNoDigit) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[0] = either(1, 0.9F, 7);
  const std::string message = verdict_on(evidence, {}).message;
  EXPECT_NE(message.find("clash at r1c1 r1c8"), std::string::npos) << message;
  EXPECT_EQ(verdict_on(evidence, {}).remedies, (std::vector{Remedy{"set", "r1c1=DIGIT"}}));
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

TEST(Decide, UsesTheDiagonalsOnlyWhereMarkedAndNeeded) {
  Evidence evidence = clear(kSudokuX);
  const Verdict unmarked = verdict_on(evidence, {});
  EXPECT_EQ(unmarked.status, Status::ambiguous);
  EXPECT_EQ(unmarked.remedies, (std::vector{Remedy{"variant", "diagonal"}}));

  evidence.diagonals_marked = true;
  const Verdict marked = verdict_on(evidence, {});
  EXPECT_EQ(std::tuple(marked.status, marked.rules.variant()),
            std::tuple(Status::solved, Variant{.diagonal = true}));
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{}}}).status, Status::ambiguous);

  evidence.cells = clear(kPuzzle).cells;
  EXPECT_EQ(verdict_on(evidence, {}).rules.variant(), Variant{});
}

TEST(Decide, CorrectionsAreCertainAndKeepTheKind) {
  Evidence evidence = clear(kPuzzle);
  evidence.cells[9] = {.digit = {}, .hidden = 1};
  evidence.cells[0] = entry(1);
  const std::array corrections{Correction("r2c1=4"), Correction("r1c1=6"), Correction("r1c2=3:entry")};
  const Verdict verdict = verdict_on(evidence, {}, corrections);
  EXPECT_EQ(verdict.givens, kPuzzle);
  EXPECT_EQ(to_string(verdict.entries).substr(0, 3), "63.");
  EXPECT_EQ(verdict.mistakes.size(), 1U);
}

TEST(Decide, NoisyReadingsAreSolvedRightOrRefused) {
  std::mt19937 random(3);
  int solved = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Evidence evidence = clear(kPuzzle);
    for (int extra = 0; extra < 14; ++extra) {
      const auto cell = random() % kClassicCells;
      evidence.cells[cell] = either(kSolution[cell], 1, 0);
    }
    for (int doubt = 0; doubt < 1 + trial % 12; ++doubt) {
      CellReading& cell = evidence.cells[random() % kClassicCells];
      if (cell.digit[cell.likeliest()] == 1)
        cell = either(cell.likeliest(), trial % 2 == 0 ? 0.3F : 0.7F, random() % 10);
    }
    const Verdict verdict = verdict_on(evidence, {});
    EXPECT_TRUE(verdict.status == Status::uncertain || verdict.solution == kSolution) << trial;
    solved += verdict.solution ? 1 : 0;
  }
  EXPECT_GT(solved, 75);
}

TEST(Decide, SaysNothingOnceTheBudgetIsSpent) {
  const Evidence evidence = clear(kPuzzle);
  EXPECT_EQ(verdict_on(evidence, {{.budget = {1}}}).status, Status::uncertain);
  EXPECT_EQ(infer(evidence, {.budget = {1}}).front().kind, Hypothesis::Kind::unexplored);
}

TEST(Decide, SavedEvidenceGivesTheSameHypotheses) {
  Evidence evidence = photographed(clear(kPuzzle));
  evidence.cells[9] = {.digit = {0.1F, 0, 0.4F, 0, 0.3F}, .hidden = 0.2F};
  evidence.markings = {.edges = {{0, 1, 0.02F}}, .lines_run_on = true};
  evidence.marks = unknown_mark(-1);
  const std::vector<Hypothesis> ranked = infer(evidence, {});
  ASSERT_GT(ranked.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(ranked, {}, &Hypothesis::cost));
  EXPECT_TRUE(std::ranges::equal(ranked, infer(parse_evidence(to_json(evidence)), {}), {}, &Hypothesis::cost,
                                 &Hypothesis::cost));
}

TEST(Decide, AFaintClueIsBelievedOppositeAnotherOnASymmetricPage) {
  const Grid symmetric =
      grid_of("003020600900305001001806400008102900700000008006708200002609500800203009005010300");
  Evidence evidence = clear(symmetric);
  evidence.cells[2] = either(3, 0.1F, 0);
  evidence.cells[0] = either(4, 0.1F, 0);
  EXPECT_EQ(verdict_on(evidence, {}).givens, symmetric);
}

}  // namespace
}  // namespace sudokusnap
