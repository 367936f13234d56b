#include <gtest/gtest.h>

#include <random>

#include "base/failure.hpp"
#include "reconcile/reconcile.hpp"

namespace sudokusnap {
namespace {

constexpr int kSide = 4;
constexpr float kSure = 20;  // Log odds.

// These have one solution.
const Grid kSolution = *parse_grid("1234341221434321");
const std::vector<Cage> kCages{{3, {0, 1}},      {7, {2, 3}},  {3, {4}},  {5, {5, 9}}, {1, {6}},
                               {6, {7, 11, 15}}, {6, {8, 12}}, {4, {10}}, {3, {13}},   {2, {14}}};

SumOdds either(int first, float chance, int second) {
  SumOdds odds;
  odds.fill(1e-7F);
  odds[0] = 0;
  odds[first] += chance;
  odds[second] += 1 - chance;
  return odds;
}

Reading clear(const std::vector<Cage>& cages = kCages) {
  Reading reading{.cells = std::vector<CellReading>(16),
                  .cages = CageReading(16, {-kSure, -kSure, -kSure, -kSure})};
  for (const Cage& cage : cages) {
    for (const Cell cell : cage.cells) {
      const auto joins = [&](Cell other) {
        return std::ranges::count(cage.cells, other) > 0 ? kSure : -kSure;
      };
      (*reading.cages)[cell] = {joins(cell + 1), joins(cell + kSide), kSure, -kSure};
    }
    (*reading.cages)[cage.cells.front()].has_sum = kSure;
    (*reading.cages)[cage.cells.front()].sum = either(cage.sum, 1, cage.sum);
  }
  return reading;
}

CageCell& at(Reading& reading, Cell cell) {
  return reading.cages.value()[cell];
}

TEST(Killer, SolvesAClearReading) {
  const Verdict verdict = reconcile(clear(), {});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.rules.cages(), kCages);
  EXPECT_TRUE(verdict.repairs.empty() && verdict.doubtful.empty());
}

TEST(Killer, RepairsASumByTheTotalUnlessToldNotTo) {
  Reading reading = clear();
  at(reading, 7).sum = either(8, 0.8F, 6);
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.rules.cages(), kCages);
  ASSERT_EQ(verdict.repairs.size(), 1U);
  const Repair& repair = verdict.repairs.front();
  EXPECT_EQ(std::tuple(repair.cell, repair.read, repair.used, repair.is_sum), std::tuple(7, 8, 6, true));
  EXPECT_EQ(reconcile(reading, {.repair = false}).status, Status::uncertain);
}

TEST(Killer, RepairsNoSumOfACageThatRunsUnderAPen) {
  Reading reading = clear();
  at(reading, 7).sum = either(8, 0.8F, 6);
  reading.cells[7] = {.digit = {}, .hidden = 1};
  EXPECT_EQ(reconcile(reading, {}).status, Status::solved);
  reading.cells[11] = reading.cells[7];
  EXPECT_EQ(reconcile(reading, {}).status, Status::uncertain);
}

TEST(Killer, MendsAnOutlineSoThatEachCageHasOneSum) {
  Reading reading = clear();
  at(reading, 1).joins_right = 2;
  at(reading, 11).joins_below = -2;
  EXPECT_EQ(reconcile(reading, {}).rules.cages(), kCages);
}

TEST(Killer, NamesTheCageThatItCannotTrustAndTakesACorrection) {
  Reading reading = clear();
  at(reading, 7).sum = either(8, 0.6F, 9);
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, std::vector<Cell>{7});
  EXPECT_NE(verdict.message.find("add up to 42, not 40"), std::string::npos) << verdict.message;
  EXPECT_NE(verdict.message.find("--set r2c4=NUMBER:sum"), std::string::npos) << verdict.message;

  const Verdict corrected = reconcile(reading, {}, std::array{Correction("r4c4=6:sum")});
  EXPECT_EQ(corrected.solution, kSolution);
  EXPECT_TRUE(corrected.repairs.empty());
  EXPECT_THROW(reconcile(reading, {}, std::array{Correction("r4c4=30:sum")}), Failure);
}

TEST(Killer, AsksAboutAFewCellsWithoutACage) {
  const Reading reading = clear({kCages.begin(), kCages.end() - 1});
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, kCages.back().cells);
  EXPECT_EQ(reconcile(reading, {.variant = Variant{.killer = true}}).solution, kSolution);
}

TEST(Killer, AsksForASumThatWasNotSeen) {
  Reading reading = clear();
  at(reading, 7).has_sum = -4;
  at(reading, 7).sum = {};
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, std::vector<Cell>{7});
}

TEST(Killer, IsNeverCalledFaulty) {
  std::vector<Cage> misprinted = kCages;
  misprinted.front().sum = 4;
  EXPECT_EQ(reconcile(clear(misprinted), {}).status, Status::uncertain);
  EXPECT_EQ(reconcile(clear({kCages.front()}), {}).status, Status::uncertain);
}

TEST(Killer, GivesUpOnManyUnreadSumsAndOneThatCannotBe) {
  Reading reading{.cages = CageReading(kClassicCells, {-kSure, -kSure, kSure, kSure})};
  at(reading, kClassicCells - 1).sum = either(40, 1, 40);
  EXPECT_EQ(reconcile(reading, {}).status, Status::uncertain);
}

TEST(Killer, WithFurtherMarksIsUnsupportedUnlessItsCagesSettleIt) {
  for (const auto& [cages, reason] : {std::pair{kCages, ""}, {{kCages.front()}, kUnsupportedVariant}}) {
    Reading reading = clear(cages);
    reading.markings = {.unexplained = {"dots"}};
    EXPECT_EQ(reconcile(reading, {.variant = std::nullopt}).reason, reason);
  }
}

TEST(Killer, TakesADigitThatContradictsSureCagesForAMistake) {
  Reading reading = clear();
  reading.cells[0] = {.digit = {0, 0, 0, 0, 1}, .given = 0.999F};
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.solution, kSolution);
  EXPECT_EQ(verdict.mistaken_cells(), std::vector<Cell>{0});
}

TEST(Killer, GivesTheTrueCagesOrNoAnswerWhenTheTruthKeepsAFairChance) {
  std::mt19937 random(1);
  int solved = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Reading reading = clear();
    for (int doubts = 0; doubts < 3; ++doubts) {
      const Cage& cage = kCages[random() % kCages.size()];
      at(reading, cage.cells.front()).sum = either(1 + static_cast<int>(random() % 9), 0.7F, cage.sum);
    }
    const Verdict verdict = reconcile(reading, {});
    if (verdict.status == Status::uncertain) continue;
    ASSERT_EQ(verdict.rules.cages(), kCages) << trial;
    ++solved;
  }
  EXPECT_GT(solved, 100);
}

}  // namespace
}  // namespace sudokusnap
