#include "overlay/canvas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "mesh/geometry.hpp"

namespace sudokusnap::overlay {
namespace {

// In cells: the middle of a cell, clear of the grid lines even where the mesh is a little off.
constexpr float kSampledSide = 0.68F;
constexpr int kSamplesAcross = 32;  // Closer together than a pencil stroke is wide.
// A stroke differs from its ground by this share of the ground's brightness, and by this many of 255 levels.
// Show-through and sensor noise stay below that.
constexpr float kStrokeContrast = 0.2F;
constexpr float kMinStrokeLevels = 24;
constexpr int kMinMarkedSamples = 10;  // Half of what one small pencilled digit covers.
// A stroke that runs this far across the samples is a grid line that has strayed in. So is its blurred edge.
constexpr int kLineSamples = kSamplesAcross * 2 / 3;
constexpr int kLineEdgeSamples = 3;

// The rasteriser takes 16-bit coordinates, so a shape is scaled to this span for it, and back by it.
constexpr float kVertexSpan = 32000;

float median(const cv::Mat_<float>& values) {
  std::vector<float> sorted(values.begin(), values.end());
  const auto middle = sorted.begin() + std::ssize(sorted) / 2;
  std::ranges::nth_element(sorted, middle);
  return *middle;
}

cv::Mat without_lines(const cv::Mat& strokes) {
  cv::Mat rest = strokes.clone();
  for (int i = 0; i < kSamplesAcross; ++i) {
    const cv::Range around(std::max(i - kLineEdgeSamples, 0),
                           std::min(i + kLineEdgeSamples + 1, kSamplesAcross));
    if (cv::countNonZero(strokes.row(i)) >= kLineSamples) rest.rowRange(around).setTo(0);
    if (cv::countNonZero(strokes.col(i)) >= kLineSamples) rest.colRange(around).setTo(0);
  }
  return rest;
}

// For each pixel of `window`, how much of it the shape covers, from 0 to 255.
cv::Mat coverage(const Shape& shape, const cv::Rect& bounds, const cv::Rect& window) {
  const float scale = kVertexSpan / static_cast<float>(std::max(bounds.width, bounds.height));
  std::vector<stbtt_vertex> vertices;
  for (const Contour& contour : shape) {
    for (const cv::Point2f& point : contour) {
      const cv::Point_<short> at = (point - cv::Point2f(bounds.tl())) * scale;
      const unsigned char type = &point == contour.data() ? STBTT_vmove : STBTT_vline;
      vertices.push_back({.x = at.x, .y = at.y, .type = type});
    }
  }
  // Clipping is left to the crop below: the rasteriser is exact only for a shape that fits its bitmap.
  cv::Mat whole(bounds.size(), CV_8UC1);
  stbtt__bitmap bitmap{whole.cols, whole.rows, static_cast<int>(whole.step), whole.data};
  stbtt_Rasterize(&bitmap, 1, vertices.data(), static_cast<int>(vertices.size()), 1 / scale, 1 / scale, 0, 0,
                  0, 0, 0, nullptr);
  return whole(window - bounds.tl());
}

}  // namespace

float brightness(const Colour& colour) {
  return colour.dot({0.114F, 0.587F, 0.299F});
}

cv::Point2f Canvas::centre_of(Cell cell) const {
  return cv::Point2f(cv::Point(cell % side(), cell / side())) + cv::Point2f(0.5F, 0.5F);
}

Background Canvas::background(Cell cell) const {
  cv::Mat_<Colour> samples(kSamplesAcross, kSamplesAcross);
  for (int row = 0; row < kSamplesAcross; ++row) {
    for (int column = 0; column < kSamplesAcross; ++column) {
      const cv::Point2f across = cv::Point2f(cv::Point(column, row)) / (kSamplesAcross - 1);
      const cv::Point2f at = centre_of(cell) + (across - cv::Point2f(0.5F, 0.5F)) * kSampledSide;
      const cv::Point2f pixel = mesh_.point(at.x, at.y);
      samples(row, column) = picture_.at<cv::Vec3b>(std::clamp(cvFloor(pixel.y), 0, picture_.rows - 1),
                                                    std::clamp(cvFloor(pixel.x), 0, picture_.cols - 1));
    }
  }
  cv::Mat_<float> levels(samples.size());
  std::transform(samples.begin(), samples.end(), levels.begin(), brightness);
  const float level = median(levels);
  const cv::Mat strokes = cv::abs(levels - level) > std::max(kMinStrokeLevels, kStrokeContrast * level);
  const cv::Scalar colour = cv::mean(samples, ~strokes);
  return {cv::Vec3d(colour.val), cv::countNonZero(without_lines(strokes)) >= kMinMarkedSamples};
}

void Canvas::paint(const Shape& shape, cv::Point2f origin, const Colour& colour, float opacity,
                   bool never_lightens) {
  Shape bent = shape;
  cv::Rect bounds;
  for (Contour& contour : bent) {
    for (cv::Point2f& point : contour) point = mesh_.point(origin.x + point.x, origin.y + point.y);
    bounds |= cv::boundingRect(contour);
  }
  const cv::Rect window = bounds & cv::Rect({}, picture_.size());
  if (window.empty()) return;

  const cv::Mat covered = coverage(bent, bounds, window);
  for (int row = 0; row < window.height; ++row) {
    const std::uint8_t* cover = covered.ptr(row);
    auto* pixels = picture_.ptr<cv::Vec3b>(window.y + row, window.x);
    for (int x = 0; x < window.width; ++x) {
      if (cover[x] == 0) continue;
      const Colour under = pixels[x];
      const Colour over =
          colour + Colour::all(never_lightens ? std::min(0.F, brightness(under - colour)) : 0);
      pixels[x] = under + (over - under) * (opacity * static_cast<float>(cover[x]) / 255);
    }
  }
}

}  // namespace sudokusnap::overlay
