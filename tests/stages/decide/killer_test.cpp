#include <gtest/gtest.h>

#include <random>

#include "base/failure.hpp"
#include "readings.hpp"

namespace sudokusnap {
namespace {

constexpr int kSide = 4;
constexpr float kSure = 20;  // Log odds.

// These have one solution.
const Grid kKillerSolution = *parse_grid("1234341221434321");
const std::vector<Cage> kCages{{3, {0, 1}},      {7, {2, 3}},  {3, {4}},  {5, {5, 9}}, {1, {6}},
                               {6, {7, 11, 15}}, {6, {8, 12}}, {4, {10}}, {3, {13}},   {2, {14}}};

SumOdds either_sum(int first, float chance, int second) {
  SumOdds odds;
  odds.fill(1e-7F);
  odds[0] = 0;
  odds[first] += chance;
  odds[second] += 1 - chance;
  return odds;
}

Evidence caged(const std::vector<Cage>& cages = kCages) {
  Evidence evidence{.cells = std::vector<CellReading>(16),
                    .cages = CageReading(16, {-kSure, -kSure, -kSure, -kSure})};
  for (const Cage& cage : cages) {
    for (const Cell cell : cage.cells) {
      const auto joins = [&](Cell other) {
        return std::ranges::count(cage.cells, other) > 0 ? kSure : -kSure;
      };
      (*evidence.cages)[cell] = {joins(cell + 1), joins(cell + kSide), kSure, -kSure};
    }
    (*evidence.cages)[cage.cells.front()].has_sum = kSure;
    (*evidence.cages)[cage.cells.front()].sum = either_sum(cage.sum, 1, cage.sum);
  }
  return evidence;
}

CageCell& at(Evidence& evidence, Cell cell) {
  return evidence.cages.value()[cell];
}

TEST(Killer, SolvesAClearReading) {
  const Verdict verdict = verdict_on(caged(), {});
  EXPECT_EQ(verdict.solution, kKillerSolution);
  EXPECT_EQ(verdict.rules.cages(), kCages);
  EXPECT_TRUE(verdict.repairs.empty() && verdict.doubtful.empty());
}

TEST(Killer, RepairsASumByTheTotalUnlessToldNotTo) {
  Evidence evidence = caged();
  at(evidence, 7).sum = either_sum(8, 0.8F, 6);
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.rules.cages(), kCages);
  ASSERT_EQ(verdict.repairs.size(), 1U);
  const Repair& repair = verdict.repairs.front();
  EXPECT_EQ(std::tuple(repair.cell, repair.read, repair.used, repair.is_sum), std::tuple(7, 8, 6, true));
  EXPECT_EQ(verdict_on(evidence, {{.repair = false}}).status, Status::uncertain);
}

TEST(Killer, DoubtsASumThatALargeDigitMayTouch) {
  // The first cage adds up to 3 or to 5, and either way there is one solution.
  const auto status_with = [](Cell given) {
    Evidence evidence = caged({{3, {0, 1}}});
    for (const Cell cell : {given, 8, 10, 12, 15}) evidence.cells[cell] = either(kKillerSolution[cell], 1, 0);
    at(evidence, 0).sum = either_sum(3, 0.995F, 5);
    return verdict_on(evidence, {}).status;
  };
  EXPECT_EQ(status_with(0), Status::uncertain);
  EXPECT_EQ(status_with(1), Status::solved);
}

TEST(Killer, AFaintCageIsNotLeftOutBecauseTheOthersSuffice) {
  Evidence evidence = caged({{3, {0, 1}}});
  for (const Cell cell : {1, 8, 10, 12, 15}) evidence.cells[cell] = either(kKillerSolution[cell], 1, 0);
  ASSERT_EQ(verdict_on(evidence, {}).status, Status::solved);
  at(evidence, 2) = {.joins_right = -3, .joins_below = -kSure, .is_caged = -1, .has_sum = -4};
  at(evidence, 3).is_caged = -3;
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, std::vector<Cell>{2});
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{.killer = true}}}).status, Status::solved);
}

TEST(Killer, RepairsNoPlainSumThatItsCageCannotHold) {
  Evidence evidence = caged();
  at(evidence, 7).sum = either_sum(4, 0.8F, 6);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::solved);
  at(evidence, 7).sum = either_sum(4, 0.99F, 6);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
}

TEST(Killer, RepairsNoSumOfACageThatRunsUnderAPen) {
  Evidence evidence = caged();
  at(evidence, 7).sum = either_sum(8, 0.8F, 6);
  evidence.cells[7] = {.digit = {}, .hidden = 1};
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::solved);
  std::swap(evidence.cells[11], evidence.cells[7]);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
  evidence.cells[11] = {.covered = 1};
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
}

TEST(Killer, RepairsNoSumOfACageThatMayHaveAnother) {
  Evidence evidence = caged();
  at(evidence, 11).has_sum = -1;
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::solved);
  at(evidence, 7).sum = either_sum(8, 0.8F, 6);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
}

TEST(Killer, MendsAnOutlineSoThatEachCageHasOneSum) {
  Evidence evidence = caged();
  at(evidence, 1).joins_right = 2;
  at(evidence, 11).joins_below = -2;
  EXPECT_EQ(verdict_on(evidence, {}).rules.cages(), kCages);
}

TEST(Killer, NamesTheCageThatItCannotTrustAndTakesACorrection) {
  Evidence evidence = caged();
  at(evidence, 7).sum = either_sum(8, 0.6F, 9);
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, std::vector<Cell>{7});
  EXPECT_NE(verdict.message.find("add up to 42, not 40"), std::string::npos) << verdict.message;
  EXPECT_EQ(verdict.remedies, (std::vector{Remedy{"set", "r2c4=NUMBER:sum"}}));

  const Verdict corrected = verdict_on(evidence, {}, std::array{Correction("r4c4=6:sum")});
  EXPECT_EQ(corrected.solution, kKillerSolution);
  EXPECT_TRUE(corrected.repairs.empty());
  EXPECT_THROW(verdict_on(evidence, {}, std::array{Correction("r4c4=30:sum")}), Failure);
}

TEST(Killer, AsksAboutAFewCellsWithoutACage) {
  const Evidence evidence = caged({kCages.begin(), kCages.end() - 1});
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, kCages.back().cells);
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{.killer = true}}}).solution, kKillerSolution);
}

TEST(Killer, AsksForASumThatWasNotSeen) {
  Evidence evidence = caged();
  at(evidence, 7).has_sum = -4;
  at(evidence, 7).sum = {};
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.status, Status::uncertain);
  EXPECT_EQ(verdict.doubtful, std::vector<Cell>{7});
}

TEST(Killer, IsNeverCalledFaulty) {
  std::vector<Cage> misprinted = kCages;
  misprinted.front().sum = 4;
  EXPECT_EQ(verdict_on(caged(misprinted), {}).status, Status::uncertain);
  EXPECT_EQ(verdict_on(caged({kCages.front()}), {}).status, Status::uncertain);
}

TEST(Killer, GivesUpOnManyUnreadSumsAndOneThatCannotBe) {
  Evidence evidence{.cages = CageReading(kClassicCells, {-kSure, -kSure, kSure, kSure})};
  at(evidence, kClassicCells - 1).sum = either_sum(40, 1, 40);
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
}

TEST(Killer, WithFurtherMarksIsUnsupportedUnlessItsCagesSettleIt) {
  for (const auto& [cages, reason] : {std::pair{kCages, ""}, {{kCages.front()}, kUnsupportedVariant}}) {
    Evidence evidence = caged(cages);
    evidence.marks = unknown_mark();
    EXPECT_EQ(verdict_on(evidence, {{.variant = std::nullopt}}).reason, reason);
  }
}

TEST(Killer, TakesADigitThatContradictsSureCagesForAMistake) {
  Evidence evidence = caged();
  evidence.cells[0] = {.digit = {0, 0, 0, 0, 1}, .given = 0.999F};
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.solution, kKillerSolution);
  EXPECT_EQ(verdict.mistaken_cells(), std::vector<Cell>{0});
}

TEST(Killer, GivesTheTrueCagesOrNoAnswerWhenTheTruthKeepsAFairChance) {
  std::mt19937 random(1);
  int solved = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Evidence evidence = caged();
    for (int doubts = 0; doubts < 3; ++doubts) {
      const Cage& cage = kCages[random() % kCages.size()];
      at(evidence, cage.cells.front()).sum = either_sum(1 + static_cast<int>(random() % 9), 0.7F, cage.sum);
    }
    const Verdict verdict = verdict_on(evidence, {});
    if (verdict.status == Status::uncertain) continue;
    ASSERT_EQ(verdict.rules.cages(), kCages) << trial;
    ++solved;
  }
  EXPECT_GT(solved, 100);
}

}  // namespace
}  // namespace sudokusnap
