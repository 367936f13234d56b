// The user's word on one cell, which overrules the reading.
#pragma once

#include "board/board.hpp"

namespace sudokusnap {

struct Correction {
  enum class Kind { keep, given, entry };

  Cell cell = 0;
  Digit digit = 0;         // 0 empties the cell.
  Kind kind = Kind::keep;  // An empty cell that keeps its kind becomes a given.
};

}  // namespace sudokusnap
