// A flat page in perspective explains most of a mesh. What is left is fitted as a stiff sheet, pulled by
// the crossings.

#include "crossings/fitting.hpp"

#include <initializer_list>
#include <opencv2/core.hpp>

namespace sudokusnap {
namespace {

// Resistance to bending, against a crossing's pull of 1: enough to even out the finder's jitter, and supple
// enough for a fold.
constexpr double kStiffness = 0.3;
// A border crossing may belong to a neighbouring grid. It hardly pulls in the first round, and after that a
// quarter as hard as an inner one if it lies this many cells from the sheet.
constexpr double kStray = 0.17;
constexpr double kFirstBorderPull = 0.01;
constexpr int kRounds = 3;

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

// The quadratic form that sums the squared second differences of a value at each crossing.
cv::Mat1d bending(int lines) {
  const int count = lines * lines;
  cv::Mat1d form = cv::Mat1d::zeros(count, count);
  const auto add = [&](std::initializer_list<std::pair<int, double>> terms) {
    for (const auto& [row, first] : terms) {
      for (const auto& [column, second] : terms) form(row, column) += first * second;
    }
  };
  for (int at = 0; at < count; ++at) {
    const int x = at % lines;
    const int y = at / lines;
    if (x + 2 < lines) add({{at, 1}, {at + 1, -2}, {at + 2, 1}});
    if (y + 2 < lines) add({{at, 1}, {at + lines, -2}, {at + 2 * lines, 1}});
    if (x + 1 < lines && y + 1 < lines) add({{at, 1}, {at + 1, -1}, {at + lines, -1}, {at + lines + 1, 1}});
  }
  return form;
}

}  // namespace

Mesh fit_mesh(const Lattice& window, int side) {
  const int lines = side + 1;
  const int count = lines * lines;
  const cv::Matx33d perspective = fit_perspective(window);
  Mesh flat(side);
  for (int at = 0; at < count; ++at) {
    const cv::Point place(at % lines, at / lines);
    const cv::Vec3d point = perspective * cv::Vec3d(place.x, place.y, 1);
    flat.crossings[at] = cv::Point2d(point[0], point[1]) / point[2];
  }
  if (!flat.is_convex()) return flat;

  const cv::Mat1d form = bending(lines);
  const double stray = kStray * flat.cell_size();
  Mesh mesh = flat;
  for (int round = 0; round < kRounds; ++round) {
    cv::Mat1d normal = form * kStiffness;
    cv::Mat1d shifts = cv::Mat1d::zeros(count, 2);
    for (const auto& [place, crossing] : window) {
      const int at = place.y * lines + place.x;
      const double miss = cv::norm(crossing.position - mesh.crossings[at]) / stray;
      const bool on_border = place.x % side == 0 || place.y % side == 0;
      const double border_pull = round == 0 ? kFirstBorderPull : 1 / ((1 + miss * miss) * (1 + miss * miss));
      const double pull = crossing.strength * (on_border ? border_pull : 1);
      normal(at, at) += pull;
      shifts(at, 0) = pull * (crossing.position - flat.crossings[at]).x;
      shifts(at, 1) = pull * (crossing.position - flat.crossings[at]).y;
    }
    if (!cv::Cholesky(normal[0], normal.step, count, shifts[0], shifts.step, 2)) break;
    for (int at = 0; at < count; ++at) {
      mesh.crossings[at] = cv::Point2d(flat.crossings[at]) + cv::Point2d(shifts(at, 0), shifts(at, 1));
    }
  }
  return mesh;
}

}  // namespace sudokusnap
