#include "board/rules.hpp"

#include <gtest/gtest.h>

namespace sudokusnap {
namespace {

Grid holding(std::initializer_list<std::pair<Cell, Digit>> digits, int width = kClassicSide) {
  Grid grid(width);
  for (const auto& [cell, digit] : digits) grid[cell] = digit;
  return grid;
}

// Obeys the classic rules but not the diagonal one.
Grid shifted_rows() {
  Grid grid;
  for (Cell cell = 0; cell < kClassicCells; ++cell) grid[cell] = (cell / 9 * 3 + cell / 27 + cell) % 9 + 1;
  return grid;
}

std::vector<int> regions(std::string_view letters) {
  return {letters.begin(), letters.end()};
}

TEST(Rules, HousesComeInTheirStatedOrder) {
  EXPECT_EQ(Rules().houses().size(), 27U);
  const Rules rules({.diagonals = true, .windows = true});
  const std::vector<House>& houses = rules.houses();
  ASSERT_EQ(houses.size(), 33U);
  EXPECT_EQ(houses[1].cells, (std::vector{9, 10, 11, 12, 13, 14, 15, 16, 17}));
  EXPECT_EQ(houses[10].cells, (std::vector{1, 10, 19, 28, 37, 46, 55, 64, 73}));
  EXPECT_EQ(houses[23].cells, (std::vector{33, 34, 35, 42, 43, 44, 51, 52, 53}));
  EXPECT_EQ(houses[23].name, "box 6");
  EXPECT_EQ(houses[27].cells, (std::vector{0, 10, 20, 30, 40, 50, 60, 70, 80}));
  EXPECT_EQ(houses[28].cells, (std::vector{8, 16, 24, 32, 40, 48, 56, 64, 72}));
  EXPECT_EQ(houses[30].cells, (std::vector{14, 15, 16, 23, 24, 25, 32, 33, 34}));
  EXPECT_EQ(rules.houses_of(10), (std::vector{1, 10, 18, 27, 29}));
  EXPECT_EQ(to_string(rules.variant()), "diagonal+windoku");
}

TEST(Rules, UsualBoxesAreNoTallerThanWide) {
  for (const auto& [side, rows] : {std::pair{4, 2}, {6, 2}, {8, 2}, {10, 2}, {12, 3}, {15, 3}, {16, 4}}) {
    const Rules rules({.side = side});
    EXPECT_EQ(std::ssize(rules.houses()), 3 * side);
    EXPECT_EQ(rules.houses()[2 * side].cells.back(), (rows - 1) * side + side / rows - 1) << side;
    EXPECT_EQ(Rules({.side = side, .regions = box_regions(side, rows)}), rules);
    EXPECT_FALSE(rules.is_classic());
  }
  const Rules upright({.side = 6, .regions = box_regions(6, 3)});
  EXPECT_EQ(upright.variant(), Variant{});
  EXPECT_NE(upright, Rules({.side = 6}));
}

TEST(Rules, RegionsAreNumberedByFirstAppearance) {
  const Rules rules({.side = 4, .regions = regions("zzzbzbbbccckckkk")});
  EXPECT_EQ(rules, Rules({.side = 4, .regions = regions("aaababbbcccdcddd")}));
  EXPECT_EQ(rules.variant(), Variant{.jigsaw = true});
  EXPECT_EQ(rules.region_of(3), 1);
  EXPECT_EQ(rules.houses()[9].name, "region 2");
  EXPECT_EQ(rules.clashing_cells(holding({{2, 1}, {4, 1}}, 4)), (std::vector{2, 4}));
}

TEST(Rules, ASamuraiIsFiveGridsThatShareFourBoxes) {
  const Rules rules({.samurai = true});
  EXPECT_EQ(rules.cells().size(), 369U);
  EXPECT_EQ(rules.houses().size(), 5U * 27 - 4);
  EXPECT_FALSE(rules.contains(9));
  EXPECT_EQ(rules.houses_of(6 * 21 + 6).size(), 5U);
  EXPECT_TRUE(rules.clashing_cells(holding({{0, 1}, {20, 1}}, 21)).empty());
  EXPECT_EQ(rules.names_of(rules.clashing_cells(holding({{6 * 21 + 6, 1}, {6 * 21 + 14, 1}}, 21))),
            "r7c7 r7c15");
}

TEST(Rules, ClashesDependOnTheRules) {
  const Grid grid = holding({{0, 5}, {80, 5}, {3, 7}, {13, 7}});
  EXPECT_EQ(Rules().clashing_cells(grid), (std::vector{3, 13}));
  EXPECT_EQ(with_diagonals({}).clashing_cells(grid), (std::vector{0, 3, 13, 80}));
}

TEST(Rules, ACageClashesOnARepeatOrAWrongSum) {
  const Rules rules({.cages = {{10, {12, 2, 3}}}});
  EXPECT_EQ(rules.cages().front().cells, (std::vector{2, 3, 12}));
  EXPECT_TRUE(rules.clashing_cells(holding({{2, 1}, {3, 2}, {12, 7}})).empty());
  EXPECT_TRUE(rules.clashing_cells(holding({{2, 1}, {3, 2}})).empty());
  EXPECT_EQ(rules.clashing_cells(holding({{2, 1}, {12, 1}})), (std::vector{2, 12}));
  EXPECT_EQ(rules.clashing_cells(holding({{2, 4}, {3, 6}})), (std::vector{2, 3}));
  EXPECT_EQ(rules.clashing_cells(holding({{2, 1}, {3, 2}, {12, 6}})), (std::vector{2, 3, 12}));
}

TEST(Rules, ASolutionIsFullLawfulAndKeepsTheGivens) {
  Grid solution = shifted_rows();
  EXPECT_TRUE(Rules().solves(solution, holding({{0, 1}, {1, 2}})));
  EXPECT_FALSE(Rules().solves(solution, holding({{0, 2}})));
  EXPECT_FALSE(with_diagonals({}).solves(solution, Grid()));
  EXPECT_FALSE(Rules({.side = 4}).solves(solution, Grid(4)));
  solution[80] = 0;
  EXPECT_FALSE(Rules().solves(solution, Grid()));
}

TEST(Rules, SymbolsAreReadInEitherCase) {
  EXPECT_EQ(Rules({.side = 16}).symbol(16), "G");
  EXPECT_EQ(Rules({.side = 16}).digit_of("a"), 10);
  const Rules letters({.side = 4, .symbols = {"A", "B", "C", "D"}});
  EXPECT_EQ(letters.digit_of("c"), 3);
  EXPECT_FALSE(letters.digit_of("1"));
}

TEST(Rules, RefusesLayoutsThatMakeNoSense) {
  const std::vector<std::pair<Layout, std::string>> cases{
      {{.side = 3}, "side from 4 to 16"},
      {{.side = 25}, "side from 4 to 16"},
      {{.side = 7}, "needs regions"},
      {{.side = 6, .windows = true}, "side of 9"},
      {{.diagonals = true, .samurai = true}, "no other rules"},
      {{.side = 4, .regions = regions("aabb")}, "do not cover"},
      {{.side = 4, .regions = regions("aaaaabbbccccdddd")}, "r1c1 has 5 cells"},
      {{.cages = {{3, {}}}}, "from 1 to 9 cells"},
      {{.cages = {{0, {0}}}}, "needs a sum"},
      {{.cages = {{3, {80, 81}}}}, "outside the grid"},
      {{.cages = {{3, {0, 1}}, {4, {1, 2}}}}, "r1c2 is in two cages"},
      {{.side = 4, .symbols = {"A", "A", "B", "C"}}, "4 different symbols"}};
  for (const auto& [layout, expected] : cases) {
    std::string problem;
    try {
      const Rules rules(layout);
    } catch (const std::invalid_argument& error) {
      problem = error.what();
    }
    EXPECT_NE(problem.find(expected), std::string::npos) << expected << ": " << problem;
  }
}

TEST(Variant, NamesReadBackInTheirStatedOrder) {
  for (const char* name : {"classic", "samurai", "killer", "jigsaw+killer+diagonal+windoku"}) {
    EXPECT_EQ(to_string(parse_variant(name).value_or(Variant{.windoku = true})), name);
  }
  EXPECT_EQ(parse_variant("Diagonal+JIGSAW"), (Variant{.jigsaw = true, .diagonal = true}));
  for (const char* name : {"", "+", "thermo", "samurai+killer"}) EXPECT_FALSE(parse_variant(name)) << name;
}

}  // namespace
}  // namespace sudokusnap
