#include "board/rules.hpp"

#include <gtest/gtest.h>

namespace sudokusnap {
namespace {

// Obeys the classic rules but not the diagonal one.
Grid shifted_rows() {
  Grid grid;
  for (Cell cell = 0; cell < kCells; ++cell) {
    grid[cell] = static_cast<Digit>((row_of(cell) * 3 + row_of(cell) / 3 + column_of(cell)) % kSide + 1);
  }
  return grid;
}

TEST(Board, UnitsComeInTheirStatedOrder) {
  EXPECT_EQ(units(Variant::classic).size(), 27);
  const std::span<const Unit> all = units(Variant::diagonal);
  ASSERT_EQ(all.size(), 29);
  EXPECT_EQ(all[1], (Unit{9, 10, 11, 12, 13, 14, 15, 16, 17}));
  EXPECT_EQ(all[10], (Unit{1, 10, 19, 28, 37, 46, 55, 64, 73}));
  EXPECT_EQ(all[23], (Unit{33, 34, 35, 42, 43, 44, 51, 52, 53}));
  EXPECT_EQ(all[27], (Unit{0, 10, 20, 30, 40, 50, 60, 70, 80}));
  EXPECT_EQ(all[28], (Unit{8, 16, 24, 32, 40, 48, 56, 64, 72}));
}

TEST(Board, ClashesDependOnTheRules) {
  Grid grid{};
  grid[0] = grid[80] = 5;
  grid[3] = grid[13] = 7;
  EXPECT_EQ(clashing_cells(grid, Variant::classic), (std::vector{3, 13}));
  EXPECT_EQ(clashing_cells(grid, Variant::diagonal), (std::vector{0, 3, 13, 80}));
  EXPECT_EQ(count_digits(grid), 4);
}

TEST(Board, ASolutionIsFullLawfulAndKeepsTheGivens) {
  Grid solution = shifted_rows();
  EXPECT_TRUE(solves(solution, Grid{1, 2}, Variant::classic));
  EXPECT_FALSE(solves(solution, Grid{2}, Variant::classic));
  EXPECT_FALSE(solves(solution, Grid{}, Variant::diagonal));
  solution[80] = 0;
  EXPECT_FALSE(solves(solution, Grid{}, Variant::classic));
}

TEST(Board, AGridIsExactly81Cells) {
  const std::string rest(73, '.');
  EXPECT_EQ(parse_grid("1.0_*xX9" + rest), (Grid{1, 0, 0, 0, 0, 0, 0, 9}));
  EXPECT_EQ(to_string(Grid{1, 0, 0, 0, 0, 0, 0, 9}), "1......9" + rest);
  for (const char* start : {"1234567", "123456789", "1234567a", "1234567\xB1"}) {
    EXPECT_FALSE(parse_grid(start + rest)) << start;
  }
}

TEST(Board, CellNamesReadBack) {
  EXPECT_EQ(cell_name(22), "r3c5");
  EXPECT_EQ(parse_cell("R3C5"), 22);
  for (Cell cell = 0; cell < kCells; ++cell) EXPECT_EQ(parse_cell(cell_name(cell)), cell);
  for (const char* name : {"", "r0c1", "r1c10", "c1r1", "r1cx"}) EXPECT_FALSE(parse_cell(name)) << name;
}

}  // namespace
}  // namespace sudokusnap
