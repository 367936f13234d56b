// Grids, cells and the rules that bind them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sudokusnap {

inline constexpr int kSide = 9;
inline constexpr int kCells = kSide * kSide;

using Digit = std::uint8_t;  // 1 to 9; 0 is an empty cell.
using Cell = int;            // 0 to 80, row by row.
using Grid = std::array<Digit, kCells>;
using Unit = std::array<Cell, kSide>;  // Nine cells that hold each digit once.

enum class Variant { classic, diagonal };

constexpr int row_of(Cell cell) {
  return cell / kSide;
}
constexpr int column_of(Cell cell) {
  return cell % kSide;
}
constexpr int box_of(Cell cell) {
  return row_of(cell) / 3 * 3 + column_of(cell) / 3;
}

// Nine rows, nine columns and nine boxes, then for `diagonal` the falling and the rising diagonal.
std::span<const Unit> units(Variant variant);

// The cells that share a unit with an equal digit, in order.
std::vector<Cell> clashing_cells(const Grid& grid, Variant variant);

// Whether `solution` is full, obeys the rules and keeps every digit of `puzzle`.
bool solves(const Grid& solution, const Grid& puzzle, Variant variant);

int count_digits(const Grid& grid);

// 81 characters, with '.' for an empty cell.
std::string to_string(const Grid& grid);
// Exactly 81 characters: digits, and any of ". 0 _ * x" for an empty cell.
std::optional<Grid> parse_grid(std::string_view text);

// "r1c1" to "r9c9".
std::string cell_name(Cell cell);
std::optional<Cell> parse_cell(std::string_view name);

std::string_view to_string(Variant variant);

}  // namespace sudokusnap
