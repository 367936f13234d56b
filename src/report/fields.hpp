// Pieces that several formats share.
#pragma once

#include <string>

#include "report/report.hpp"

namespace sudokusnap {

// As to_string(grid), without its allocation.
inline void append_grid(std::string& out, const Grid& grid) {
  std::array<char, kCells> text;
  for (Cell cell = 0; cell < kCells; ++cell)
    text[cell] = static_cast<char>(grid[cell] == 0 ? '.' : '0' + grid[cell]);
  out.append(text.data(), text.size());
}

inline constexpr int kConfidencePlaces = 4;

}  // namespace sudokusnap
