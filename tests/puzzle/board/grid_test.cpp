#include "board/grid.hpp"

#include <gtest/gtest.h>

namespace sudokusnap {
namespace {

std::string padded(std::string start, int width) {
  start.resize(static_cast<std::size_t>(width) * width, '.');
  return start;
}

TEST(Grid, ReadsEveryKindOfBlank) {
  const Grid grid = parse_grid(padded("1.0_*xX9", 9)).value_or(Grid());
  EXPECT_EQ(to_string(grid), padded("1......9", 9));
  EXPECT_EQ(grid.digit_count(), 2);
  EXPECT_EQ(differing_cells(grid, Grid()), (std::vector{0, 7}));
  EXPECT_FALSE(grid.is_blank());
  EXPECT_TRUE(Grid(16).is_blank());
}

TEST(Grid, ReadsBackAtEveryWidth) {
  for (const int width : {4, 5, 6, 9, 10, 12, 16, 21}) {
    Grid grid(width);
    for (Cell cell = 0; cell < grid.size(); ++cell) grid[cell] = cell % (width == 21 ? 10 : width + 1);
    EXPECT_EQ(parse_grid(to_string(grid)), grid) << width;
  }
  EXPECT_EQ(parse_grid(padded("#", 21)), Grid(21));
}

TEST(Grid, RefusesOtherLengthsAndDigitsBeyondItsSide) {
  for (const std::string& text : {std::string(), std::string(80, '.'), std::string(82, '.'), padded("", 3),
                                  padded("", 17), padded("5", 4), padded("A", 9), padded("a", 9),
                                  padded("\xB1", 9), padded("#", 9), padded("H", 16), padded("A", 21)}) {
    EXPECT_FALSE(parse_grid(text)) << text;
  }
}

TEST(Grid, CellNamesReadBack) {
  EXPECT_EQ(cell_name(22, 9), "r3c5");
  EXPECT_EQ(cell_names(std::vector{0, 255}, 16), "r1c1 r16c16");
  const auto cell_at = [](std::string_view name) {
    const std::optional<Position> position = parse_position(name);
    return position ? position->row * kLargestWidth + position->column : -1;
  };
  EXPECT_EQ(cell_at("R3C5"), 2 * kLargestWidth + 4);
  for (Cell cell = 0; cell < kLargestWidth * kLargestWidth; ++cell) {
    EXPECT_EQ(cell_at(cell_name(cell, kLargestWidth)), cell);
  }
  for (const char* name : {"", "r0c1", "r1c22", "c1r1", "r1cx", "r1c", "r-1c1"})
    EXPECT_EQ(cell_at(name), -1) << name;
}

}  // namespace
}  // namespace sudokusnap
