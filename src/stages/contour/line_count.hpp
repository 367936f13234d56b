// How many cells an outline holds, and where their lines really run.
#pragma once

#include <optional>

#include "contour/contour.hpp"

namespace sudokusnap::contour {

// Nothing unless evenly spaced lines part the outline into 4×4 to 16×16 cells.
std::optional<GridCandidate> count_lines(const cv::Mat& grey, const Quad& outline);

}  // namespace sudokusnap::contour
