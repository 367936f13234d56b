// Outlines to be filled. Lengths are in cells, with y running down.
#pragma once

#include <opencv2/core/types.hpp>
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

// '1' to '9' or '?' in the built-in typeface, centred on the origin. `height` is that of a digit.
Shape glyph(char character, float height);

}  // namespace sudokusnap::overlay
