#include "markings/mark_odds.hpp"

#include <gtest/gtest.h>

namespace sudokusnap {
namespace {

// The first row holds digits.
std::vector<CellReading> cells_below_a_full_row() {
  std::vector<CellReading> cells(kClassicCells);
  for (Cell cell = 0; cell < kClassicSide; ++cell) cells[cell].digit = {0, 1};
  return cells;
}

std::vector<MarkSite> in_cells(Mark mark, float chance, Cell first, int count) {
  std::vector<MarkSite> sites;
  for (Cell cell = first; cell < first + count; ++cell)
    sites.push_back({cell, cell, {{mark, chance}, {Mark::none, 1 - chance}}});
  return sites;
}

std::ptrdiff_t count_of(Mark mark, const MarkReading& reading) {
  return std::ranges::count(reading.sites, mark,
                            [](const MarkSite& site) { return site.options.front().mark; });
}

MarkReading weighed(std::vector<MarkSite> sites) {
  return weigh_marks(std::move(sites), cells_below_a_full_row());
}

TEST(MarkOdds, ALoneMarkStandsOnlyIfItIsVeryPlain) {
  EXPECT_EQ(count_of(Mark::square, weighed(in_cells(Mark::square, 0.95F, 20, 1))), 0);
  EXPECT_EQ(count_of(Mark::square, weighed(in_cells(Mark::square, 0.99999F, 20, 1))), 1);
  EXPECT_EQ(count_of(Mark::square, weighed(in_cells(Mark::square, 0.95F, 20, 4))), 4);
}

TEST(MarkOdds, DiscsThatLieOnlyBehindDigitsAreNoMarks) {
  std::vector<MarkSite> sites = in_cells(Mark::disc, 0.99999F, 0, 9);
  EXPECT_TRUE(weighed(sites).sites.empty());
  EXPECT_LT(weighed(sites).log_odds, -5);
  sites = in_cells(Mark::disc, 0.99999F, 0, 13);
  EXPECT_EQ(count_of(Mark::disc, weighed(sites)), 13);
  EXPECT_GT(weighed(sites).log_odds, 5);
}

TEST(MarkOdds, AVOnALevelLineGoesWithTheSignsOnUprightOnes) {
  const auto vs_beside = [](Mark upright) {
    std::vector<MarkSite> sites;
    for (Cell cell = 9; cell < 14; ++cell) {
      sites.push_back({cell, cell + 9, {{Mark::v, 0.7F}, {Mark::greater, 0.29F}, {Mark::none, 0.01F}}});
      sites.push_back({cell, cell + 1, {{upright, 0.99F}, {Mark::none, 0.01F}}});
    }
    return count_of(Mark::v, weighed(sites));
  };
  EXPECT_EQ(vs_beside(Mark::x), 5);
  EXPECT_EQ(vs_beside(Mark::less), 0);
}

TEST(MarkOdds, ManyFaintMarksLeaveItOpenWhetherThereAreAny) {
  EXPECT_NEAR(weighed(in_cells(Mark::ring, 0.4F, 20, 12)).log_odds, 0, 1);
}

TEST(MarkOdds, SeveralFaintSignsOutsideTheGridLeaveTheRulesOpen) {
  const auto log_odds_of = [](Mark mark) { return weighed(in_cells(mark, 0.2F, 20, 4)).log_odds; };
  EXPECT_GT(log_odds_of(Mark::unknown_outside), -2);
  EXPECT_LT(log_odds_of(Mark::unknown), -6);
}

}  // namespace
}  // namespace sudokusnap
