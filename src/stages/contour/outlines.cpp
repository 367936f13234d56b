#include "contour/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "mesh/geometry.hpp"

namespace sudokusnap::contour {
namespace {

using Contour = std::vector<cv::Point>;

// Pixels along a side: nine cells of eight.
constexpr float kSmallestSide = 72;
// The longest side of a grid against its shortest, even when it is stretched and seen at a slant.
constexpr float kMostElongation = 2.5F;
// The share of its four corners' area that a shape must fill.
constexpr double kLeastFill = 0.85;
// Holes within this factor of the middling one's area are cells. At least so many make a grid.
constexpr double kCellAreaSpread = 2.5;
constexpr std::size_t kFewestCells = 9;
constexpr double kSmallestCellArea = 30;
// Outlines whose corners agree to this share of a side would give the same mesh.
constexpr float kSameCorner = 0.012F;

// The convex hull, less each time the edge whose neighbours can meet at the least cost in area. That restores
// a corner that is rounded or torn off.
std::optional<Quad> four_corners(const Contour& points) {
  Contour hull;
  cv::convexHull(points, hull);
  const double area = cv::contourArea(hull);
  if (area < kSmallestSide * kSmallestSide) return std::nullopt;
  cv::approxPolyDP(hull, hull, std::sqrt(area) / 150, true);
  std::vector<cv::Point2f> polygon(hull.begin(), hull.end());
  while (polygon.size() > 4) {
    const auto at = [&](std::size_t index) { return polygon[index % polygon.size()]; };
    double least = DBL_MAX;
    std::pair<std::size_t, cv::Point2f> best;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      const cv::Point2f before = at(index + 1) - at(index);
      const cv::Point2f edge = at(index + 2) - at(index + 1);
      const cv::Point2f after = at(index + 3) - at(index + 2);
      if (before.cross(after) <= 0) continue;
      const cv::Point2f extension = before * (edge.cross(after) / before.cross(after));
      if (const double added = std::abs(extension.cross(edge)); added < least) {
        least = added;
        best = {index + 1, at(index + 1) + extension};
      }
    }
    if (least == DBL_MAX) return std::nullopt;
    polygon[best.first % polygon.size()] = best.second;
    polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>((best.first + 1) % polygon.size()));
  }
  if (polygon.size() < 4 || area < kLeastFill * cv::contourArea(polygon)) return std::nullopt;
  Quad quad;
  std::ranges::transform(polygon, quad.begin(),
                         [](cv::Point2f corner) { return corner + cv::Point2f(0.5F, 0.5F); });
  return quad;
}

// A heading or a neighbour that touches a grid spoils its outer contour, but not the holes that are its
// cells.
Contour cells_within(const std::vector<Contour>& contours, const std::vector<cv::Vec4i>& tree, int parent) {
  std::vector<std::pair<double, int>> holes;
  for (int hole = tree[parent][2]; hole >= 0; hole = tree[hole][0]) {
    const double area = cv::contourArea(contours[hole]);
    if (area >= kSmallestCellArea) holes.emplace_back(area, hole);
  }
  if (holes.size() < kFewestCells) return {};
  // By area, so that the loops of letters do not outvote the cells.
  std::ranges::sort(holes);
  double total = 0;
  for (const auto& [area, hole] : holes) total += std::sqrt(area);
  double middling = 0;
  for (auto hole = holes.begin(); total > 0; ++hole) total -= 2 * std::sqrt(middling = hole->first);

  Contour points;
  for (const auto& [area, hole] : holes) {
    if (area * kCellAreaSpread < middling || area > kCellAreaSpread * middling) continue;
    points.insert(points.end(), contours[hole].begin(), contours[hole].end());
  }
  return points;
}

bool could_be_a_grid(const Quad& quad) {
  std::array<double, 4> sides{};
  for (int side = 0; side < 4; ++side) sides[side] = cv::norm(quad[side] - quad[(side + 1) % 4]);
  const auto [shortest, longest] = std::ranges::minmax(sides);
  return shortest >= kSmallestSide / 2 && longest <= kMostElongation * shortest;
}

bool is_same(const Quad& one, const Quad& other) {
  const double reach = kSameCorner * cv::norm(one[0] - one[1]);
  return std::ranges::all_of(one, [&](cv::Point2f corner) {
    return std::ranges::any_of(other,
                               [&](cv::Point2f another) { return cv::norm(corner - another) <= reach; });
  });
}

}  // namespace

std::vector<Quad> outlines_in(std::span<const cv::Mat> masks) {
  std::vector<Quad> outlines;
  const auto add = [&](const std::optional<Quad>& quad) {
    if (!quad || !could_be_a_grid(*quad)) return;
    if (std::ranges::none_of(outlines, [&](const Quad& known) { return is_same(known, *quad); })) {
      outlines.push_back(*quad);
    }
  };
  for (const cv::Mat& mask : masks) {
    std::vector<Contour> contours;
    std::vector<cv::Vec4i> tree;
    cv::findContours(mask, contours, tree, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    for (int index = 0; index < std::ssize(contours); ++index) {
      if (cv::boundingRect(contours[index]).area() < kSmallestSide * kSmallestSide) continue;
      add(four_corners(contours[index]));
      if (const Contour cells = cells_within(contours, tree, index); !cells.empty()) add(four_corners(cells));
    }
  }
  const cv::Size2f size = masks.front().size();
  add(Quad{{{0, 0}, {size.width, 0}, {size.width, size.height}, {0, size.height}}});
  std::ranges::stable_sort(outlines, std::greater{}, [](const Quad& quad) { return cv::contourArea(quad); });
  return outlines;
}

}  // namespace sudokusnap::contour
