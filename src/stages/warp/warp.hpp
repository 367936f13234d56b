// Straightens a grid, so that every cell is a square of one size.
#pragma once

#include <opencv2/core/mat.hpp>

#include "mesh/mesh.hpp"

namespace sudokusnap {

// The cells stay side by side in one picture, with a margin of a quarter of a cell: handwriting crosses
// lines, and a reader tells entries from clues by comparing cells.
struct Board {
  cv::Mat pixels;     // 8-bit BGR.
  int side = 0;       // In cells.
  int cell_size = 0;  // In pixels.

  [[nodiscard]] int margin() const { return cell_size / 4; }
  // `cell` counts row by row.
  [[nodiscard]] cv::Rect area_of(int cell) const {
    return {margin() + cell % side * cell_size, margin() + cell / side * cell_size, cell_size, cell_size};
  }
};

// From 8-bit BGR. What lies beyond the picture is black.
Board straighten(const cv::Mat& picture, const Mesh& mesh, int cell_size);

// A grid and its surroundings, with only the perspective taken out.
struct CloseUp {
  cv::Mat grey;
  cv::Matx33d to_picture;
};

// `size` pixels square, with the grid in the middle `grid_size` of them.
CloseUp close_up(const cv::Mat& picture, const Mesh& mesh, int size, float grid_size);

}  // namespace sudokusnap
