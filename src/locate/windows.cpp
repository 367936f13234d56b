#include "locate/windows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/core.hpp>

namespace sudokusnap {
namespace {

// Lines of a grid that may be cut off by the picture's edge.
constexpr int kMostMissingLines = 2;
// Low enough for a grid that is a third hidden; the reader has the last word.
constexpr float kLeastScore = 0.42F;
// A side whose crossings are this unlike a border carries on. One such side may be a neighbour touching;
// two mean a larger grid.
constexpr float kCarriesOn = 0.15F;
constexpr int kMostOpenSides = 1;
constexpr float kFullStrength = 0.6F;

const cv::Size kWindow(kLines, kLines);

Lattice nodes_within(const Lattice& lattice, cv::Point first) {
  Lattice inside;
  for (const Node& node : lattice) {
    if (cv::Rect(first, kWindow).contains(node.place)) inside.push_back({node.place - first, node.crossing});
  }
  return inside;
}

float score_of(const Lattice& window) {
  float total = 0;
  std::array<float, 4> inner_evidence{};
  for (const auto& [place, crossing] : window) {
    const std::array on_side{place.x == 0, place.x == kSide, place.y == 0, place.y == kSide};
    const bool on_border = std::ranges::count(on_side, true) > 0;
    const bool box_corner = place.x % 3 == 0 && place.y % 3 == 0;
    const float border_miss = on_border ? 1 - crossing.on_border : crossing.on_border;
    const float box_miss = box_corner ? 1 - crossing.box_corner : crossing.box_corner;
    total += std::min(1.F, crossing.strength / kFullStrength) * (1 - border_miss - box_miss / 2);
    for (std::size_t side = 0; side < on_side.size(); ++side) {
      if (on_side[side] && crossing.on_border < kCarriesOn) ++inner_evidence[side];
    }
  }
  const auto open = std::ranges::count_if(inner_evidence, [](float count) { return 2 * count > kLines; });
  return open > kMostOpenSides ? 0 : total / (kLines * kLines);
}

// The perspective map from places to pixels that fits best.
cv::Matx33d fit_perspective(const Lattice& window) {
  using Row = cv::Vec<double, 8>;
  auto normal = cv::Matx<double, 8, 8>::zeros();
  Row sums = Row::all(0);
  for (const auto& [place, crossing] : window) {
    const cv::Point2d at = place;
    const cv::Point2d to = crossing.position;
    const Row for_x(at.x, at.y, 1, 0, 0, 0, -at.x * to.x, -at.y * to.x);
    const Row for_y(0, 0, 0, at.x, at.y, 1, -at.x * to.y, -at.y * to.y);
    normal += for_x * for_x.t() + for_y * for_y.t();
    sums += for_x * to.x + for_y * to.y;
  }
  const Row h = normal.solve(sums, cv::DECOMP_LU);
  return {h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1};
}

// An unseen crossing departs from a flat page as the nearest seen ones do.
Mesh mesh_of(const Lattice& window) {
  const cv::Matx33d perspective = fit_perspective(window);
  const auto flat = [&](cv::Point place) {
    const cv::Vec3d point = perspective * cv::Vec3d(place.x, place.y, 1);
    return cv::Point2f(cv::Point2d(point[0], point[1]) / point[2]);
  };
  Mesh mesh;
  for (int index = 0; index < kLines * kLines; ++index) {
    const cv::Point place(index % kLines, index / kLines);
    cv::Point2f departure;
    float total = 0;
    for (const Node& node : window) {
      const auto squared = static_cast<float>((node.place - place).dot(node.place - place));
      const float weight = node.crossing.strength / (squared * squared + 0.02F);
      departure += (node.crossing.position - flat(node.place)) * weight;
      total += weight;
    }
    mesh.crossings[index] = flat(place) + departure / total;
  }
  return mesh;
}

Mesh most_upright(Mesh mesh) {
  const auto uprightness = [](const Mesh& each) {
    const auto [top_left, top_right, bottom_right, bottom_left] = each.corners();
    return (top_right + bottom_right - top_left - bottom_left).x +
           (bottom_left + bottom_right - top_left - top_right).y;
  };
  Mesh best = mesh;
  for (int turn = 1; turn < 4; ++turn) {
    mesh = mesh.turned();
    if (uprightness(mesh) > uprightness(best)) best = mesh;
  }
  return best;
}

}  // namespace

std::vector<Candidate> sudoku_windows(const Lattice& lattice) {
  cv::Rect extent;
  for (const Node& node : lattice) extent |= cv::Rect(node.place, cv::Size(1, 1));
  if (std::min(extent.width, extent.height) < kLines - kMostMissingLines) return {};

  std::vector<std::pair<float, cv::Point>> ranked;
  for (int top = -kMostMissingLines; top <= extent.height - kLines + kMostMissingLines; ++top) {
    for (int left = -kMostMissingLines; left <= extent.width - kLines + kMostMissingLines; ++left) {
      const float score = score_of(nodes_within(lattice, {left, top}));
      if (score >= kLeastScore) ranked.emplace_back(score, cv::Point(left, top));
    }
  }
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& window) { return window.first; });

  std::vector<Candidate> candidates;
  std::vector<cv::Rect> used_cells;
  for (const auto& [score, first] : ranked) {
    const cv::Rect cells(first, cv::Size(kSide, kSide));
    if (std::ranges::any_of(used_cells, [&](const cv::Rect& used) { return !(used & cells).empty(); }))
      continue;
    used_cells.push_back(cells);
    const Mesh mesh = mesh_of(nodes_within(lattice, first));
    if (mesh.is_convex()) candidates.push_back({most_upright(mesh), score});
  }
  return candidates;
}

}  // namespace sudokusnap
