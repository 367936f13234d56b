// The two rules between the bands of boxes give the rows, and the gaps between characters give the columns.
#include "contour/typed_board.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "mesh/geometry.hpp"

namespace sudokusnap::contour {
namespace {

constexpr int kBox = 3;
constexpr int kSide = kBox * kBox;
// Pixels between the dashes of a rule, in small to large type.
constexpr std::array kDashGaps{3, 7, 13, 21};
// A rule is at least this many such gaps long, and this many times as long as it is thick.
constexpr int kGapsInARule = 12;
constexpr int kLeastSlenderness = 25;
// Shares of a rule's length, and of the pitch of the columns, by which things that should agree may differ.
constexpr float kRuleTolerance = 0.04F;
constexpr float kPitchTolerance = 0.25F;
// Grey levels between type and the ground.
constexpr double kInkLevels = 50;

struct Rule {
  float left;
  float right;
  float y;
};

std::vector<Rule> rules_in(const cv::Mat& ink, int gap) {
  cv::Mat strokes;
  cv::morphologyEx(ink, strokes, cv::MORPH_CLOSE, cv::Mat::ones(1, gap, CV_8U));
  cv::morphologyEx(strokes, strokes, cv::MORPH_OPEN, cv::Mat::ones(1, kGapsInARule * gap + 1, CV_8U));
  std::vector<std::vector<cv::Point>> contours;
  cv::findContours(strokes, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  std::vector<Rule> rules;
  for (const auto& contour : contours) {
    const cv::Rect2f box = cv::boundingRect(contour);
    if (box.width >= kLeastSlenderness * box.height)
      rules.push_back({box.x, box.br().x, box.y + box.height / 2});
  }
  std::ranges::sort(rules, {}, &Rule::y);
  return rules;
}

// The middles of the runs of inked columns.
std::vector<float> column_centres(const cv::Mat& inked) {
  std::vector<float> centres;
  for (int x = 0, start = 0; x <= inked.cols; ++x) {
    if (x < inked.cols && inked.at<std::uint8_t>(x) != 0) continue;
    if (x > start) centres.push_back(static_cast<float>(start + x) / 2);
    start = x + 1;
  }
  return centres;
}

// The centres of the three boxes along one axis, and the pitch of the cells within each.
struct Axis {
  float middle;
  float box_pitch;
  float cell_pitch;

  [[nodiscard]] float gutter(int line) const {
    return line % kBox == 0 && line % kSide != 0 ? (box_pitch / cell_pitch - kBox) / 2 : 0;
  }
  [[nodiscard]] float line_at(int line) const {
    const int box = std::min(line / kBox, kBox - 1);
    return middle + static_cast<float>(box - 1) * box_pitch +
           (static_cast<float>(line - box * kBox) - 1.5F - gutter(line)) * cell_pitch;
  }
};

std::optional<Axis> columns_of(std::vector<float> centres) {
  // Bars may stand between the boxes, and around them.
  if (centres.size() == kSide + 4) centres = {centres.begin() + 1, centres.end() - 1};
  if (centres.size() == kSide + 2) {
    for (const int bar : {2 * kBox + 1, kBox}) centres.erase(centres.begin() + bar);
  }
  if (centres.size() != kSide) return std::nullopt;
  Axis axis{};
  for (int i = 0; i < kBox; ++i) {
    axis.middle += (centres[i] + centres[kBox + i] + centres[2 * kBox + i]) / kSide;
    axis.box_pitch += (centres[2 * kBox + i] - centres[i]) / (2 * kBox);
    axis.cell_pitch += (centres[i * kBox + 2] - centres[i * kBox]) / (2 * kBox);
  }
  for (int i = 0; i < kSide; ++i) {
    const int box = i / kBox - 1;
    const float expected = axis.middle + static_cast<float>(box) * axis.box_pitch +
                           static_cast<float>(i % kBox - 1) * axis.cell_pitch;
    if (std::abs(centres[i] - expected) > kPitchTolerance * axis.cell_pitch) return std::nullopt;
  }
  return axis.gutter(kBox) > kPitchTolerance / 2 ? std::optional(axis) : std::nullopt;
}

std::optional<Mesh> board_around(const cv::Mat& ink, const Rule& upper, const Rule& lower) {
  // A rule takes a line of text of its own.
  const Axis rows{(upper.y + lower.y) / 2, lower.y - upper.y, (lower.y - upper.y) / (kBox + 1)};
  const float slack = kRuleTolerance * (upper.right - upper.left);
  if (std::abs(upper.left - lower.left) > slack || std::abs(upper.right - lower.right) > slack)
    return std::nullopt;

  const cv::Range across(std::max(0, cvRound(upper.left - slack)),
                         std::min(ink.cols, cvRound(upper.right + slack)));
  cv::Mat inked = cv::Mat::zeros(1, across.size(), CV_8U);
  for (int row = 0; row < kSide; ++row) {
    const int top = cvRound(rows.line_at(row) + (rows.gutter(row) + 0.15F) * rows.cell_pitch);
    const int bottom = top + cvRound(0.7F * rows.cell_pitch);
    if (top < 0 || bottom > ink.rows || bottom == top) return std::nullopt;
    cv::Mat in_row;
    cv::reduce(ink(cv::Range(top, bottom), across), in_row, 0, cv::REDUCE_MAX);
    inked |= in_row;
  }
  const std::optional<Axis> columns = columns_of(column_centres(inked));
  if (!columns) return std::nullopt;

  Mesh mesh(kSide);
  for (int line = 0; line <= kSide; ++line) {
    mesh.column_gutters.push_back(columns->gutter(line));
    mesh.row_gutters.push_back(rows.gutter(line));
    for (int column = 0; column <= kSide; ++column) {
      mesh.at(line, column) = {static_cast<float>(across.start) + columns->line_at(column),
                               rows.line_at(line)};
    }
  }
  return mesh;
}

cv::Mat type_in(const cv::Mat& grey) {
  std::array<int, 256> counts{};
  for (int y = 0; y < grey.rows; y += 4) {
    for (int x = 0; x < grey.cols; x += 4) ++counts[grey.at<std::uint8_t>(y, x)];
  }
  cv::Mat distance;
  cv::absdiff(grey, static_cast<double>(std::ranges::max_element(counts) - counts.begin()), distance);
  return distance > kInkLevels;
}

}  // namespace

std::vector<GridCandidate> typed_boards(const cv::Mat& grey) {
  // Bounds the time spent on a ruled page.
  constexpr std::size_t kMostRules = 40;
  const cv::Mat ink = type_in(grey);
  std::vector<GridCandidate> boards;
  for (const int gap : kDashGaps) {
    const std::vector<Rule> rules = rules_in(ink, gap);
    for (std::size_t lower = 1; lower < std::min(rules.size(), kMostRules); ++lower) {
      for (std::size_t upper = 0; upper < lower; ++upper) {
        if (auto mesh = board_around(ink, rules[upper], rules[lower]))
          boards.push_back({*std::move(mesh), 1});
      }
    }
    if (!boards.empty()) break;
  }
  return boards;
}

}  // namespace sudokusnap::contour
