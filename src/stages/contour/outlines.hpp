// The four-cornered shapes that may be a grid's border.
#pragma once

#include <span>
#include <vector>

#include "contour/contour.hpp"

namespace sudokusnap::contour {

// From masks of ink, the largest first and each only once. The picture's own frame is among them.
std::vector<Quad> outlines_in(std::span<const cv::Mat> masks);

}  // namespace sudokusnap::contour
