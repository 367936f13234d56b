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
  for (Cell cell = 0; cell < kCells; ++cell) reading.cells[cell] = either(givens[cell], 1, 0);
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

TEST(Reconcile, TellsAMissingClueFromAHiddenOne) {
  EXPECT_EQ(verdict_with(9, {}).status, Status::ambiguous);
  EXPECT_EQ(verdict_with(9, {.digit = {0.97F}, .hidden = 0.03F}).status, Status::uncertain);
  const Verdict hidden = verdict_with(9, {.digit = {}, .hidden = 1});
  EXPECT_EQ(hidden.status, Status::uncertain);
  EXPECT_EQ(std::ranges::count(hidden.doubtful, 9), 1);
  EXPECT_FALSE(hidden.solution);
  EXPECT_EQ(verdict_with(0, {.digit = {}, .hidden = 1}).solution, kSolution);
}

TEST(Reconcile, RefusesWhenTwoReadingsSolveDifferently) {
  int tried = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (Digit digit = 1; digit <= kSide && kPuzzle[cell] != 0; ++digit) {
      Grid other = kPuzzle;
      other[cell] = digit;
      if (other == kPuzzle || find_solutions(other, Variant::classic, 1).empty()) continue;
      EXPECT_EQ(verdict_with(cell, either(kPuzzle[cell], 0.6F, digit)).status, Status::uncertain);
      ++tried;
    }
  }
  EXPECT_GT(tried, 10);
}

TEST(Reconcile, ReportsAClearWrongEntryAndSettlesAScrawl) {
  const Verdict wrong = verdict_with(0, entry(1));
  EXPECT_EQ(wrong.solution, kSolution);
  ASSERT_EQ(wrong.mistakes.size(), 1U);
  EXPECT_EQ(std::tuple(wrong.mistakes[0].entered, wrong.mistakes[0].correct), std::tuple(1, 6));

  const Verdict scrawl = verdict_with(0, either(5, 0.8F, 6, kEntry));
  EXPECT_TRUE(scrawl.mistakes.empty());
  EXPECT_EQ(scrawl.entries[0], 6);
}

TEST(Reconcile, APlayerMayBeWrongEverywhere) {
  Reading reading = clear(kPuzzle);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (kPuzzle[cell] == 0) reading.cells[cell] = entry(kSolution[cell] % kSide + 1);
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
  EXPECT_EQ(std::tuple(marked.status, marked.variant), std::tuple(Status::solved, Variant::diagonal));
  EXPECT_EQ(reconcile(reading, {.variant = Variant::classic}).status, Status::ambiguous);

  reading.cells = clear(kPuzzle).cells;
  EXPECT_EQ(reconcile(reading, {}).variant, Variant::classic);
}

TEST(Reconcile, CorrectionsAreCertainAndKeepTheKind) {
  Reading reading = clear(kPuzzle);
  reading.cells[9] = {.digit = {}, .hidden = 1};
  reading.cells[0] = entry(1);
  const std::array<Correction, 3> corrections{{{9, 4}, {0, 6}, {1, 3, Correction::Kind::entry}}};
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
      const auto cell = random() % kCells;
      reading.cells[cell] = either(kSolution[cell], 1, 0);
    }
    for (int doubt = 0; doubt < 1 + trial % 12; ++doubt) {
      CellReading& cell = reading.cells[random() % kCells];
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
  const Costs costs = costs_of(reading, Witnesses::givens);
  const auto lead = [&](int calls) {
    return find_favourite(costs, Variant::classic, Engine::fast, {9, 5, calls})
        .value_or(Favourite{{}, 0, -1})
        .lead;
  };
  EXPECT_EQ(lead(100), 5);
  EXPECT_LE(lead(1), 0);
}

}  // namespace
}  // namespace sudokusnap
