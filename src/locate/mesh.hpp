// Where a grid lies in a picture.
#pragma once

#include <array>
#include <opencv2/core/types.hpp>

#include "board/board.hpp"

namespace sudokusnap {

inline constexpr int kLines = kSide + 1;

// The 10×10 line crossings of a grid, row by row, in pixels with (0, 0) at the picture's outer corner.
struct Mesh {
  std::array<cv::Point2f, kLines * kLines> crossings;

  [[nodiscard]] const cv::Point2f& at(int row, int column) const { return crossings[row * kLines + column]; }
  cv::Point2f& at(int row, int column) { return crossings[row * kLines + column]; }

  // The point that is `x` cells across and `y` cells down. Beyond the border, the outer cells carry on.
  [[nodiscard]] cv::Point2f point(float x, float y) const;
  // Clockwise from the grid's own top left.
  [[nodiscard]] std::array<cv::Point2f, 4> corners() const;
  // The side of a square with the mean cell's area, in pixels.
  [[nodiscard]] float cell_size() const;
  [[nodiscard]] cv::Point2f centre() const { return point(kSide / 2.F, kSide / 2.F); }
  [[nodiscard]] bool contains(cv::Point2f pixel) const;
  // Whether the corners could be those of a square seen from somewhere.
  [[nodiscard]] bool is_convex() const;

  [[nodiscard]] Mesh scaled(float x_factor, float y_factor) const;
  // The same grid in another size of the same picture.
  [[nodiscard]] Mesh rescaled(cv::Size2f from, cv::Size2f to) const {
    return scaled(to.width / from.width, to.height / from.height);
  }
  // The same crossings, numbered from the corner that is now the top right.
  [[nodiscard]] Mesh turned() const;
  // The same crossings, with each row numbered from its other end.
  [[nodiscard]] Mesh mirrored() const;
};

}  // namespace sudokusnap
