// Boards typed in a terminal, which have no lines between their cells:
//
//     5 3 . | . 7 . | . . .
//     6 . . | 1 9 5 | . . .
//     . 9 8 | . . . | . 6 .
//     ------+-------+------
#pragma once

#include <vector>

#include "contour/contour.hpp"

namespace sudokusnap::contour {

// In an upright screenshot.
std::vector<GridCandidate> typed_boards(const cv::Mat& grey);

}  // namespace sudokusnap::contour
