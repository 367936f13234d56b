// The outline is flattened to a square. Then for each number of cells, every edge of every cell is looked for
// near where it would be.
#include "contour/line_count.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace sudokusnap::contour {
namespace {

constexpr int kMostCells = 16;
// A 9×9 whose thin lines are lost still shows its three boxes.
constexpr int kBoxesAlone = 3;

// Pixels of the flattened square: its side, the margin around it, and how far a line may be from its place.
constexpr int kSquare = 384;
constexpr int kMargin = 16;
constexpr int kReach = 8;
constexpr float kMostReachInCells = 0.22F;
// Pixels from the middle of a line to the paper on either side of it.
constexpr int kRidgeRadius = 3;
// How much a line stands out, as a share of the square's standard deviation, and at least in grey levels.
constexpr float kLeastRidge = 0.05F;
constexpr float kLeastRidgeLevels = 1.5F;

// Shares of the cells' edges. By chance a wrong count finds up to half of them.
constexpr float kLeastSeen = 0.64F;
// With lines through the middles of its cells too, this is squared paper or a finer grid.
constexpr float kMostSeenMidway = 0.6F;

// Upright lines. Level ones are found in the transposed picture.
class Ridges {
 public:
  Ridges(const cv::Mat& flat, float least)
      : least_(least), sums_(cv::Mat1i::zeros(flat.rows + 1, flat.cols)) {
    for (int y = 0; y < flat.rows; ++y) {
      const std::uint8_t* levels = flat.ptr(y);
      const int* above = sums_[y];
      int* sums = sums_[y + 1];
      for (int x = kRidgeRadius; x < flat.cols - kRidgeRadius; ++x) {
        sums[x] = above[x] + levels[x - kRidgeRadius] + levels[x + kRidgeRadius] - 2 * levels[x];
      }
    }
  }

  // How far to the right of `across` a line runs down the whole of one cell, if any does. Both are in cells.
  [[nodiscard]] std::optional<float> offset(int cells, float across, int row) const {
    const float cell = static_cast<float>(kSquare) / static_cast<float>(cells);
    const float expected = kMargin + across * cell;
    const int reach = std::min(kReach, cvRound(kMostReachInCells * cell));
    const auto sums_at = [&](float down) {
      return sums_[cvRound(kMargin + (static_cast<float>(row) + down) * cell)];
    };
    // A digit's stroke never reaches both ends of its cell, so each part must show the line.
    const std::array parts{sums_at(0), sums_at(0.25F), sums_at(0.75F), sums_at(1)};
    float strongest = least_ * cell / 2;
    std::optional<float> found;
    for (int x = cvFloor(expected) - reach; x <= cvFloor(expected) + reach; ++x) {
      const auto [weakest_dark, weakest_light] = std::minmax(
          {parts[1][x] - parts[0][x], (parts[2][x] - parts[1][x]) / 2, parts[3][x] - parts[2][x]});
      const auto strength = static_cast<float>(std::max(weakest_dark, -weakest_light));
      if (strength <= strongest) continue;
      strongest = strength;
      found = static_cast<float>(x) + 0.5F - expected;
    }
    return found;
  }

  // Of the inner lines; or with `shift`, of lines that many cells before them.
  [[nodiscard]] float share_seen(int cells, float shift = 0) const {
    int seen = 0;
    for (int line = 1; line < cells; ++line) {
      for (int row = 0; row < cells; ++row)
        seen += offset(cells, static_cast<float>(line) - shift, row) ? 1 : 0;
    }
    return static_cast<float>(seen) / static_cast<float>(cells * (cells - 1));
  }

  // At a crossing: the median over the edges around it, which follows a bent page and ignores a stray stroke.
  [[nodiscard]] float offset_at_crossing(int cells, int line, int crossing) const {
    std::vector<float> offsets;
    for (int row = std::max(0, crossing - 2); row < std::min(cells, crossing + 2); ++row) {
      if (const auto found = offset(cells, static_cast<float>(line), row)) offsets.push_back(*found);
    }
    if (offsets.size() < 2) return 0;
    std::ranges::sort(offsets);
    return (offsets[offsets.size() / 2] + offsets[(offsets.size() - 1) / 2]) / 2;
  }

 private:
  float least_;
  cv::Mat1i sums_;  // Down each column, of twice what a pixel is darker than those beside it.
};

cv::Mat flattened(const cv::Mat& grey, const cv::Matx33d& to_picture) {
  // OpenCV counts from the centres of pixels.
  const cv::Matx33d from_centres(1, 0, 0.5, 0, 1, 0.5, 0, 0, 1);
  cv::Mat flat;
  cv::warpPerspective(grey, flat, from_centres.inv() * to_picture * from_centres,
                      cv::Size(1, 1) * (kSquare + 2 * kMargin), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                      cv::BORDER_REPLICATE);
  cv::GaussianBlur(flat, flat, {3, 3}, 0);
  return flat;
}

}  // namespace

std::optional<GridCandidate> count_lines(const cv::Mat& grey, const Quad& outline) {
  constexpr float kFar = kMargin + kSquare;
  const Quad square{{{kMargin, kMargin}, {kFar, kMargin}, {kFar, kFar}, {kMargin, kFar}}};
  const cv::Matx33d to_picture = cv::getPerspectiveTransform(square, outline);
  const cv::Mat flat = flattened(grey, to_picture);
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(flat(cv::Rect(kMargin, kMargin, kSquare, kSquare)), mean, deviation);
  const float least = std::max(kLeastRidgeLevels, kLeastRidge * static_cast<float>(deviation[0]));
  const Ridges upright(flat, least);
  const Ridges level(flat.t(), least);

  // The most cells first, because every third line of a 9×9 makes a 3×3.
  for (int cells = kMostCells; cells >= kBoxesAlone; --cells) {
    const float seen = std::min(upright.share_seen(cells), level.share_seen(cells));
    if (seen < kLeastSeen) continue;
    if (std::max(upright.share_seen(cells, 0.5F), level.share_seen(cells, 0.5F)) > kMostSeenMidway) break;
    const int side = cells == kBoxesAlone ? kBoxesAlone * kBoxesAlone : cells;
    Mesh mesh = Mesh::square(side, square.front(), static_cast<float>(kSquare) / static_cast<float>(side));
    for (int row = 0; side == cells && row <= side; ++row) {
      for (int column = 0; column <= side; ++column) {
        mesh.at(row, column) += cv::Point2f(upright.offset_at_crossing(side, column, row),
                                            level.offset_at_crossing(side, row, column));
      }
    }
    mesh = mesh.transformed(to_picture);
    if (!mesh.is_convex()) break;
    return GridCandidate{mesh.most_upright(), seen * static_cast<float>(cells) / static_cast<float>(side)};
  }
  return std::nullopt;
}

}  // namespace sudokusnap::contour
