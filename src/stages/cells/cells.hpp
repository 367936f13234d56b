// Splits a board into its cells, and measures the ink in each.
#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "warp/warp.hpp"

namespace sudokusnap {

struct CellImage {
  cv::Mat pixels;  // A part of the board: the cell with the board's margin around it.
  // Blue, green and red from 0 to 255: the ground, and the strokes that stand out from it most.
  cv::Vec3f paper;
  cv::Vec3f ink;
  float coverage = 0;  // The share of the middle of the cell that is inked.

  // How much darker than the paper the ink is, from -1 to 1.
  [[nodiscard]] float contrast() const;
};

// Row by row.
std::vector<CellImage> split_cells(const Board& board);

// Each cell set apart, above bars of its paper and its ink.
cv::Mat draw_cells(const std::vector<CellImage>& cells);

// Pictures of one size, as many across as down, with gaps between them.
cv::Mat contact_sheet(const std::vector<cv::Mat>& pictures);

}  // namespace sudokusnap
