// Straightens a grid, so that every cell is a square of one size.
#pragma once

#include <opencv2/core/mat.hpp>

#include "locate/mesh.hpp"

namespace sudokusnap {

// The cells stay side by side in one picture, with a margin: handwriting crosses lines, and a reader tells
// entries from clues by comparing cells.
inline constexpr int kBoardCell = 32;
inline constexpr int kBoardMargin = 8;
inline constexpr int kBoardSide = kSide * kBoardCell + 2 * kBoardMargin;

// 8-bit BGR in and out. What lies beyond the picture is black.
cv::Mat straighten(const cv::Mat& picture, const Mesh& mesh);

// One cell's digit alone: 32×32 grey, centred, dark on light and at full contrast.
cv::Mat isolate_digit(const cv::Mat& board, Cell cell);

}  // namespace sudokusnap
