#include "locate/locate.hpp"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "locate/lattice.hpp"
#include "locate/windows.hpp"
#include "preprocess/preprocess.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view finder();
}

namespace {

// The network answers once for every 4 pixels each way, and takes sides that are multiples of 32.
constexpr int kStride = 4;
constexpr int kSideMultiple = 32;
enum Output { kCrossing, kOffsetX, kOffsetY, kOnBorder, kBoxCorner };

// Log odds of about 0.2. Stray peaks are harmless, because they fit no lattice.
constexpr float kLeastPeak = -1.4F;
// Bounds the time spent on graph paper. Twelve puzzles on a page have 1,200.
constexpr std::size_t kMostCrossings = 2500;

// The network's memory grows with its input, so a large picture goes through in bands of about this many
// pixels. Each takes in a few cells' worth of rows beyond its own.
constexpr int kBandArea = 600'000;
constexpr int kBandOverlap = 64;

// Pixels, for a second look: a square that holds the grid and two cells around it.
constexpr int kCloseUpSide = 320;
constexpr float kCloseUpCell = 24;

std::vector<Crossing> peaks_of(const std::vector<cv::Mat>& maps, cv::Range rows) {
  cv::Mat highest;
  cv::dilate(maps[kCrossing], highest, cv::Mat());
  std::vector<Crossing> crossings;
  for (int y = rows.start; y < rows.end; ++y) {
    for (int x = 0; x < highest.cols; ++x) {
      const auto at = [&](Output output) { return maps[output].at<float>(y, x); };
      if (at(kCrossing) < kLeastPeak || at(kCrossing) < highest.at<float>(y, x)) continue;
      const cv::Point2f position =
          cv::Point2f(cv::Point(x, y)) + cv::Point2f(at(kOffsetX) + 0.5F, at(kOffsetY) + 0.5F);
      crossings.push_back({position * kStride, probability_of(at(kCrossing)), probability_of(at(kOnBorder)),
                           probability_of(at(kBoxCorner))});
    }
  }
  return crossings;
}

// The strongest first.
std::vector<Crossing> crossings_in(const cv::Mat& lit, Network& finder) {
  const int band_rows = std::max(kBandArea / lit.cols / kSideMultiple * kSideMultiple, 4 * kBandOverlap);
  std::vector<Crossing> crossings;
  for (int done = 0; done < lit.rows;) {
    const int top = std::max(0, std::min(done - kBandOverlap, lit.rows - band_rows));
    const int bottom = std::min(top + band_rows, lit.rows);
    const int end = bottom == lit.rows ? bottom : bottom - kBandOverlap;
    const cv::Range own((done - top) / kStride, (end - top) / kStride);
    for (Crossing crossing : peaks_of(finder.run(std::array{lit.rowRange(top, bottom)}), own)) {
      crossing.position.y += static_cast<float>(top);
      crossings.push_back(crossing);
    }
    done = end;
  }
  std::ranges::stable_sort(crossings, std::greater{}, &Crossing::strength);
  crossings.resize(std::min(crossings.size(), kMostCrossings));
  return crossings;
}

// Inner crossings are red, borders green and box corners ringed; meshes are blue.
cv::Mat draw_search(const cv::Mat& grey, const std::vector<Crossing>& crossings,
                    const std::vector<GridCandidate>& candidates) {
  constexpr float kZoom = 2;
  cv::Mat picture;
  cv::resize(grey, picture, {}, kZoom, kZoom);
  cv::cvtColor(picture, picture, cv::COLOR_GRAY2BGR);
  for (const GridCandidate& candidate : candidates) {
    const Mesh mesh = candidate.mesh.scaled(kZoom, kZoom);
    for (int line = 0; line < kLines; ++line) {
      for (int step = 0; step < kSide; ++step) {
        cv::line(picture, mesh.at(line, step), mesh.at(line, step + 1), {255, 128, 0}, 1, cv::LINE_AA);
        cv::line(picture, mesh.at(step, line), mesh.at(step + 1, line), {255, 128, 0}, 1, cv::LINE_AA);
      }
    }
  }
  for (const Crossing& crossing : crossings) {
    const cv::Scalar colour(0, 220 * crossing.on_border, 255 * (1 - crossing.on_border));
    cv::circle(picture, crossing.position * kZoom, cvRound(4 * crossing.strength), colour, cv::FILLED);
    if (crossing.box_corner > 0.5F) cv::circle(picture, crossing.position * kZoom, 7, colour);
  }
  return picture;
}

}  // namespace

Locator::Locator() : finder_(embedded::finder()) {}

std::vector<GridCandidate> Locator::candidates_in(const cv::Mat& grey, Observer& observer) {
  const cv::Mat lit = timed(observer, "preprocess", [&] { return even_lighting(grey); });
  std::vector<Crossing> crossings;
  auto candidates = timed(observer, "locate", [&] {
    crossings = crossings_in(lit, finder_);
    std::vector<GridCandidate> found;
    for (const Lattice& lattice : grow_lattices(crossings)) {
      std::ranges::copy(sudoku_windows(lattice), std::back_inserter(found));
    }
    std::ranges::stable_sort(found, std::greater{}, &GridCandidate::score);
    return found;
  });
  if (observer.wants_pictures()) {
    cv::Mat shown;
    lit.convertTo(shown, CV_8U, 40, 160);
    observer.show("lighting", shown);
    observer.show("crossings", draw_search(grey, crossings, candidates));
  }
  return candidates;
}

std::vector<GridCandidate> Locator::locate(const cv::Mat& picture, int area, Observer& observer) {
  const double scale = std::sqrt(area / static_cast<double>(picture.total()));
  const auto side = [&](int pixels) {
    return std::clamp(cvRound(pixels * scale / kSideMultiple), 1, area / kSideMultiple / kSideMultiple) *
           kSideMultiple;
  };
  const cv::Size size(side(picture.cols), side(picture.rows));
  const cv::Mat grey = timed(observer, "preprocess", [&] { return grey_at_size(picture, size); });
  std::vector<GridCandidate> candidates = candidates_in(grey, observer);
  for (GridCandidate& candidate : candidates) candidate.mesh = candidate.mesh.rescaled(size, picture.size());
  return candidates;
}

std::optional<GridCandidate> Locator::refine(const cv::Mat& picture, const Mesh& mesh, Observer& observer) {
  constexpr float kNear = (kCloseUpSide - kSide * kCloseUpCell) / 2;
  constexpr float kFar = kCloseUpSide - kNear;
  const std::array<cv::Point2f, 4> square{{{kNear, kNear}, {kFar, kNear}, {kFar, kFar}, {kNear, kFar}}};
  const cv::Matx33d to_picture = cv::getPerspectiveTransform(square, mesh.corners());

  const cv::Mat grey = timed(observer, "preprocess", [&] {
    // Warping samples single points, so it is done at twice the size and averaged. OpenCV counts from pixel
    // centres.
    const cv::Matx33d from_double(0.5, 0, 0.25, 0, 0.5, 0.25, 0, 0, 1);
    const cv::Matx33d to_centres(1, 0, -0.5, 0, 1, -0.5, 0, 0, 1);
    const cv::Size size(kCloseUpSide, kCloseUpSide);
    cv::Mat flat;
    cv::warpPerspective(picture, flat, to_centres * to_picture * from_double, size * 2,
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return grey_at_size(flat, size);
  });
  for (GridCandidate candidate : candidates_in(grey, observer)) {
    if (!candidate.mesh.contains({kCloseUpSide / 2.F, kCloseUpSide / 2.F})) continue;
    cv::perspectiveTransform(std::array(candidate.mesh.crossings), candidate.mesh.crossings, to_picture);
    if (candidate.mesh.is_convex()) return candidate;
  }
  return std::nullopt;
}

}  // namespace sudokusnap
