// What a reader makes of a board that may be any way up, or no puzzle at all.
#pragma once

#include "reading/pose.hpp"
#include "reading/reading.hpp"

namespace sudokusnap {

struct BoardReading {
  Reading reading;  // Of the board as it was shown, so of no use unless it was upright.
  Pose pose;
  float is_sudoku = 1;  // In whichever pose.
};

}  // namespace sudokusnap
