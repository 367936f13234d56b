#include "mesh/mesh.hpp"

#include <algorithm>
#include <cmath>

#include "mesh/geometry.hpp"

namespace sudokusnap {
namespace {

// From a share of a cell's own width to a share of the distance between its lines.
float between_lines(float within_cell, int cell, const std::vector<float>& gutters) {
  return gutters.empty() ? within_cell
                         : (gutters[cell] + within_cell) / (gutters[cell] + 1 + gutters[cell + 1]);
}

}  // namespace

Mesh Mesh::square(int side, cv::Point2f top_left, float cell_size) {
  Mesh mesh(side);
  for (int row = 0; row <= side; ++row) {
    for (int column = 0; column <= side; ++column) {
      mesh.at(row, column) = top_left + cv::Point2f(cv::Point(column, row)) * cell_size;
    }
  }
  return mesh;
}

cv::Point2f Mesh::point(float x, float y) const {
  const int column = std::clamp(static_cast<int>(x), 0, side - 1);
  const int row = std::clamp(static_cast<int>(y), 0, side - 1);
  const float across = between_lines(x - static_cast<float>(column), column, column_gutters);
  const float down = between_lines(y - static_cast<float>(row), row, row_gutters);
  const cv::Point2f top = at(row, column) * (1 - across) + at(row, column + 1) * across;
  const cv::Point2f bottom = at(row + 1, column) * (1 - across) + at(row + 1, column + 1) * across;
  return top * (1 - down) + bottom * down;
}

cv::Point2f Mesh::point_at_share(float x, float y) const {
  return point(x * static_cast<float>(side), y * static_cast<float>(side));
}

std::array<cv::Point2f, 4> Mesh::corners() const {
  return {at(0, 0), at(0, side), at(side, side), at(side, 0)};
}

float Mesh::cell_size() const {
  return static_cast<float>(std::sqrt(cv::contourArea(corners()) / (side * side)));
}

bool Mesh::contains(cv::Point2f pixel) const {
  return cv::pointPolygonTest(corners(), pixel, false) > 0;
}

bool Mesh::overlaps(const Mesh& other) const {
  const auto reaches_into = [](const Mesh& one, const Mesh& another) {
    constexpr std::array kWellInside{2.F / 9, 7.F / 9};
    return std::ranges::any_of(kWellInside, [&](float x) {
      return std::ranges::any_of(kWellInside,
                                 [&](float y) { return another.contains(one.point_at_share(x, y)); });
    });
  };
  return reaches_into(*this, other) || reaches_into(other, *this);
}

bool Mesh::is_convex() const {
  return cv::checkRange(crossings) && cell_size() >= 1 && cv::isContourConvex(corners());
}

Mesh Mesh::scaled(float x_factor, float y_factor) const {
  Mesh result = *this;
  for (cv::Point2f& crossing : result.crossings) crossing = {crossing.x * x_factor, crossing.y * y_factor};
  return result;
}

Mesh Mesh::transformed(const cv::Matx33d& homography) const {
  Mesh result = *this;
  cv::perspectiveTransform(crossings, result.crossings, homography);
  return result;
}

Mesh Mesh::turned() const {
  Mesh result(side);
  for (int row = 0; row <= side; ++row) {
    for (int column = 0; column <= side; ++column) result.at(row, column) = at(column, side - row);
  }
  result.column_gutters = row_gutters;
  result.row_gutters = {column_gutters.rbegin(), column_gutters.rend()};
  return result;
}

Mesh Mesh::mirrored() const {
  Mesh result = *this;
  for (int row = 0; row <= side; ++row) std::reverse(&result.at(row, 0), &result.at(row, side) + 1);
  std::ranges::reverse(result.column_gutters);
  return result;
}

Mesh Mesh::widened() const {
  Mesh result(side + 2);
  for (int row = 0; row <= result.side; ++row) {
    for (int column = 0; column <= result.side; ++column) {
      result.at(row, column) = point(static_cast<float>(column - 1), static_cast<float>(row - 1));
    }
  }
  return result;
}

Mesh Mesh::most_upright() const {
  const auto uprightness = [](const Mesh& each) {
    const auto [top_left, top_right, bottom_right, bottom_left] = each.corners();
    return (top_right + bottom_right - top_left - bottom_left).x +
           (bottom_left + bottom_right - top_left - top_right).y;
  };
  Mesh best = *this;
  Mesh mesh = *this;
  for (int turn = 1; turn < 4; ++turn) {
    mesh = mesh.turned();
    if (uprightness(mesh) > uprightness(best)) best = mesh;
  }
  return best;
}

cv::Mat draw_candidates(const cv::Mat& grey, const std::vector<GridCandidate>& candidates, float zoom) {
  cv::Mat picture;
  cv::resize(grey, picture, {}, zoom, zoom);
  cv::cvtColor(picture, picture, cv::COLOR_GRAY2BGR);
  for (const GridCandidate& candidate : candidates) {
    const Mesh mesh = candidate.mesh.scaled(zoom, zoom);
    for (int line = 0; line <= mesh.side; ++line) {
      for (int step = 0; step < mesh.side; ++step) {
        cv::line(picture, mesh.at(line, step), mesh.at(line, step + 1), {255, 128, 0}, 1, cv::LINE_AA);
        cv::line(picture, mesh.at(step, line), mesh.at(step + 1, line), {255, 128, 0}, 1, cv::LINE_AA);
      }
    }
  }
  return picture;
}

}  // namespace sudokusnap
