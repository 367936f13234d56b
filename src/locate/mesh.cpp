#include "locate/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace sudokusnap {

cv::Point2f Mesh::point(float x, float y) const {
  const int column = std::clamp(static_cast<int>(x), 0, kSide - 1);
  const int row = std::clamp(static_cast<int>(y), 0, kSide - 1);
  const float across = x - static_cast<float>(column);
  const float down = y - static_cast<float>(row);
  const cv::Point2f top = at(row, column) * (1 - across) + at(row, column + 1) * across;
  const cv::Point2f bottom = at(row + 1, column) * (1 - across) + at(row + 1, column + 1) * across;
  return top * (1 - down) + bottom * down;
}

std::array<cv::Point2f, 4> Mesh::corners() const {
  return {at(0, 0), at(0, kSide), at(kSide, kSide), at(kSide, 0)};
}

float Mesh::cell_size() const {
  return static_cast<float>(std::sqrt(cv::contourArea(corners()) / kCells));
}

bool Mesh::contains(cv::Point2f pixel) const {
  return cv::pointPolygonTest(corners(), pixel, false) > 0;
}

bool Mesh::is_convex() const {
  return cv::checkRange(crossings) && cell_size() >= 1 && cv::isContourConvex(corners());
}

Mesh Mesh::scaled(float x_factor, float y_factor) const {
  Mesh result = *this;
  for (cv::Point2f& crossing : result.crossings) crossing = {crossing.x * x_factor, crossing.y * y_factor};
  return result;
}

Mesh Mesh::turned() const {
  Mesh result;
  for (int i = 0; i < kLines * kLines; ++i) result.crossings[i] = at(i % kLines, kSide - i / kLines);
  return result;
}

Mesh Mesh::mirrored() const {
  Mesh result;
  for (int i = 0; i < kLines * kLines; ++i) result.crossings[i] = at(i / kLines, kSide - i % kLines);
  return result;
}

}  // namespace sudokusnap
