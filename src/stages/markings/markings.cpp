#include "markings/markings.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <span>

namespace sudokusnap {
namespace {

// Pixels: how far to either side of its place a line is looked for, and how much of its ends is left out.
constexpr int kLineReach = 9;
constexpr int kEnds = 8;
// Pixels to either side within which the line itself lies.
constexpr int kMiddle = 2;
// Keeps the noise of a black ground from counting as strong ink.
constexpr float kBlackLevel = 40;

using Profile = std::array<float, 2 * kLineReach>;

// Across the upright line to the right of a cell. The median along it leaves out digits, dots and notes.
Profile profile_of(const cv::Mat1b& grey, const cv::Rect& cell) {
  Profile profile{};
  std::array<std::uint8_t, kMarkingsCell> levels{};
  const std::span along = std::span(levels).first(cell.height - 2 * kEnds);
  for (int across = 0; across < std::ssize(profile); ++across) {
    for (int y = 0; y < std::ssize(along); ++y)
      along[y] = grey(cell.y + kEnds + y, cell.br().x - kLineReach + across);
    const auto middle = along.begin() + std::ssize(along) / 2;
    std::ranges::nth_element(along, middle);
    profile[across] = *middle;
  }
  return profile;
}

float ink_of(const Profile& profile) {
  const auto [darker, lighter] = std::minmax(profile.front(), profile.back());
  float dark = 0;
  float light = 0;
  for (const float level : profile) {
    dark += std::max(0.F, darker - level);
    light += std::max(0.F, level - lighter);
  }
  return std::max(dark / (darker + kBlackLevel), light / (std::ranges::max(profile) + kBlackLevel)) /
         kMarkingsCell;
}

}  // namespace

std::vector<Edge> measure_edges(const Board& board, const std::vector<CellImage>& cells) {
  cv::Mat1b grey;
  cv::cvtColor(board.pixels, grey, cv::COLOR_BGR2GRAY);
  const cv::Mat1b transposed = grey.t();
  std::array<cv::Mat, 3> channels;
  cv::split(board.pixels, channels);
  const cv::Mat1b value = cv::max(cv::Mat(cv::max(channels[0], channels[1])), channels[2]);
  const cv::Mat1b transposed_value = value.t();
  std::vector<Edge> edges;
  const auto add = [&](Cell first, Cell second, const Profile& profile, const Profile& brightest) {
    const float glow =
        *std::max_element(brightest.begin() + kLineReach - kMiddle, brightest.begin() + kLineReach + kMiddle);
    edges.push_back({first, second, ink_of(profile), glow,
                     static_cast<float>(cv::norm(cells[first].paper - cells[second].paper))});
  };
  for (int row = 0; row < board.side; ++row) {
    for (int column = 0; column + 1 < board.side; ++column) {
      const Cell cell = row * board.side + column;
      const Cell mirrored = column * board.side + row;
      add(cell, cell + 1, profile_of(grey, board.area_of(cell)), profile_of(value, board.area_of(cell)));
      add(mirrored, mirrored + board.side, profile_of(transposed, board.area_of(cell)),
          profile_of(transposed_value, board.area_of(cell)));
    }
  }
  return edges;
}

bool do_lines_run_on(const Board& surroundings) {
  constexpr float kLeastShare = 0.3F;  // Of the line's ink within the grid.
  constexpr float kLeastInk = 0.005F;
  cv::Mat1b grey;
  cv::cvtColor(surroundings.pixels, grey, cv::COLOR_BGR2GRAY);
  // Overlapping grids share a corner box at least, whose four lines run on through both of the corner's
  // sides, though only one may be heavy enough to see. On squared paper, every line does.
  constexpr int kLines = 4;
  const auto starts_with_a_box = [](const std::vector<int>& run_on) {
    const bool is_squared = 5 * std::reduce(run_on.begin(), run_on.end()) > 4 * std::ssize(run_on);
    return !is_squared && std::reduce(run_on.begin(), run_on.begin() + kLines) > 0;
  };
  std::array<bool, 4> at_start{};
  std::array<bool, 4> at_end{};
  for (int side = 0; side < 4; ++side) {
    std::vector<int> lines;
    for (int line = 0; line + 1 < surroundings.side; ++line) {
      // Only next to the border, since the picture may end soon after it.
      const cv::Rect near =
          surroundings.area_of(line) + cv::Point(0, kMarkingsCell / 2) - cv::Size(0, kMarkingsCell / 2);
      const float inside = ink_of(profile_of(grey, surroundings.area_of(surroundings.side + line)));
      lines.push_back(ink_of(profile_of(grey, near)) > std::max(kLeastInk, kLeastShare * inside) ? 1 : 0);
    }
    at_start[side] = starts_with_a_box(lines);
    std::ranges::reverse(lines);
    at_end[side] = starts_with_a_box(lines);
    cv::rotate(grey, grey, cv::ROTATE_90_COUNTERCLOCKWISE);
  }
  return std::ranges::any_of(std::array{0, 1, 2, 3},
                             [&](int side) { return at_end[side] && at_start[(side + 1) % 4]; });
}

cv::Mat draw_edges(const Board& board, const std::vector<Edge>& edges) {
  cv::Mat picture = board.pixels / 2 + cv::Scalar::all(127);
  for (const Edge& edge : edges) {
    const cv::Point start = board.area_of(edge.second).tl();
    const cv::Point end = board.area_of(edge.first).br();
    const int width = cvRound(2 * edge.ink * kMarkingsCell);
    if (width > 0) cv::line(picture, start, end, {0, 0, 220}, width);
    cv::circle(picture, (start + end) / 2, std::min(8, cvRound(edge.tint_step / 5)), {220, 80, 0},
               cv::FILLED);
  }
  return picture;
}

}  // namespace sudokusnap
