// Outlines to be filled. Lengths are in cells, with y running down.
#pragma once

#include <opencv2/core/types.hpp>
#include <string_view>
#include <vector>

namespace sudokusnap::overlay {

using Contour = std::vector<cv::Point2f>;
// Closed contours. One that runs against the contour around it is a hole.
using Shape = std::vector<Contour>;

// These three are centred on the origin.
Shape rounded_square(float side, float radius);
Shape rounded_frame(float side, float radius, float thickness);
Shape disc(float diameter);

// A line with round ends.
Shape stroke(cv::Point2f from, cv::Point2f to, float thickness);

// ASCII in the built-in typeface, centred on the origin. `height` is that of a digit.
Shape lettering(std::string_view text, float height);
// The same, but smaller where two characters must share the room of one.
Shape cell_lettering(std::string_view text, float height);

}  // namespace sudokusnap::overlay
