// What must be kept from a player who wants no digit given away.
#pragma once

#include <vector>

#include "board/verdict.hpp"

namespace sudokusnap {

// The cells whose digits the solution chose, or with `sums` the first cells of such cages.
inline std::vector<Cell> repaired_cells(const Verdict& verdict, bool sums) {
  std::vector<Cell> cells;
  for (const Repair& repair : verdict.repairs) {
    if (repair.is_sum == sums) cells.push_back(repair.cell);
  }
  return cells;
}

}  // namespace sudokusnap
