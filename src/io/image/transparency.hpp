// Gives a transparent picture a backdrop.
#pragma once

#include <opencv2/core/mat.hpp>

namespace sudokusnap::image {

enum class Alpha { straight, premultiplied };

// Continuous 8-bit BGRA to BGR, in the same memory. The backdrop is white, except behind light strokes on
// a clear ground, which were drawn for a dark page and would vanish.
cv::Mat flatten(cv::Mat bgra, Alpha alpha = Alpha::straight);

}  // namespace sudokusnap::image
