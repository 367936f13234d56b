// Where a grid lies in a picture.
#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace sudokusnap {

// The line crossings of a square grid, row by row, in pixels with (0, 0) at the picture's outer corner.
struct Mesh {
  explicit Mesh(int cells_across = 0)
      : side(cells_across), crossings(static_cast<std::size_t>(side + 1) * (side + 1)) {}
  // Evenly spaced, upright and flat.
  static Mesh square(int side, cv::Point2f top_left, float cell_size);

  int side;
  std::vector<cv::Point2f> crossings;
  // For each upright and each level line, how far into the cells beside it the line reaches, in cells. Empty
  // unless the lines take room of their own, as in a typed board.
  std::vector<float> column_gutters;
  std::vector<float> row_gutters;

  [[nodiscard]] const cv::Point2f& at(int row, int column) const {
    return crossings[row * (side + 1) + column];
  }
  cv::Point2f& at(int row, int column) { return crossings[row * (side + 1) + column]; }

  // The point that is `x` cells across and `y` cells down. Beyond the border, the outer cells carry on.
  [[nodiscard]] cv::Point2f point(float x, float y) const;
  // The same, with the grid's width as the unit.
  [[nodiscard]] cv::Point2f point_at_share(float x, float y) const;
  // Clockwise from the grid's own top left.
  [[nodiscard]] std::array<cv::Point2f, 4> corners() const;
  // The side of a square with the mean cell's area, in pixels.
  [[nodiscard]] float cell_size() const;
  [[nodiscard]] float width() const { return cell_size() * static_cast<float>(side); }
  [[nodiscard]] bool contains(cv::Point2f pixel) const;
  // Whether either lies well over the other. Neighbours that share a border do not.
  [[nodiscard]] bool overlaps(const Mesh& other) const;
  // Whether the corners could be those of a square seen from somewhere.
  [[nodiscard]] bool is_convex() const;

  [[nodiscard]] Mesh scaled(float x_factor, float y_factor) const;
  // The same grid in another size of the same picture.
  [[nodiscard]] Mesh rescaled(cv::Size2f from, cv::Size2f to) const {
    return scaled(to.width / from.width, to.height / from.height);
  }
  [[nodiscard]] Mesh transformed(const cv::Matx33d& homography) const;
  // The same crossings, numbered from the corner that is now the top right.
  [[nodiscard]] Mesh turned() const;
  // The same crossings, with each row numbered from its other end.
  [[nodiscard]] Mesh mirrored() const;
  // With one more cell on each side.
  [[nodiscard]] Mesh widened() const;
  // Turned so that its rows run most nearly rightwards.
  [[nodiscard]] Mesh most_upright() const;
};

// What a finder proposes, and a reader accepts or rejects.
struct GridCandidate {
  Mesh mesh;
  float score = 0;  // From 0 to 1: the share of the grid's lines or crossings that were seen.
};

// For debug pictures: a grey picture in colour, `zoom` times as large, with the meshes in blue.
cv::Mat draw_candidates(const cv::Mat& grey, const std::vector<GridCandidate>& candidates, float zoom);

}  // namespace sudokusnap
