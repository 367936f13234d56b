// Cuts out a cage's sum for Tesseract, and cleans it with Leptonica.
#pragma once

#include <opencv2/core/mat.hpp>

#include "warp/warp.hpp"

namespace sudokusnap {

// Pixels: the picture that Tesseract is shown, and the height of the sum in it.
inline constexpr int kSumPictureWidth = 40;
inline constexpr int kSumPictureHeight = 32;
inline constexpr float kSumHeight = 16;

struct SumPlace {
  cv::Point2f middle;     // In cells, from the grid's top left.
  float height = 0;       // In cells.
  bool is_light = false;  // Than its ground.
  float widening = 1;     // Against the usual typeface.
};

// Pixels to a cell, in the board that sums of this height are best cut from.
int cell_size_for_sums(float height);

// Grey, dark on white, and without the grid's lines. Dashes stay, since they cannot be told from a broken
// stroke. Throws Failure if Leptonica is not installed.
cv::Mat isolate_sum(const Board& board, const SumPlace& place);

}  // namespace sudokusnap
