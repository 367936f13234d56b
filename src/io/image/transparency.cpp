// Gives a transparent picture a backdrop.
#include <cstdint>
#include <span>

#include "image/formats.hpp"

namespace sudokusnap::image {
namespace {

constexpr unsigned kOpaque = 255;
// Strokes cover less of a picture than this share. Above it, the picture brings its own ground.
constexpr double kMaxStrokeCoverage = 0.5;
// The mean level, of 255, above which strokes stand out far better from black than from white.
constexpr double kLightStrokeLevel = 170;

unsigned backdrop_level(std::span<const cv::Vec4b> pixels) {
  std::uint64_t coverage = 0;
  std::uint64_t light = 0;
  for (const cv::Vec4b& pixel : pixels) {
    coverage += pixel[3];
    light += (pixel[0] + pixel[1] + pixel[2]) * pixel[3];
  }
  const auto covered = static_cast<double>(coverage);
  const bool strokes = covered < kMaxStrokeCoverage * kOpaque * static_cast<double>(pixels.size());
  return strokes && static_cast<double>(light) > 3 * kLightStrokeLevel * covered ? 0 : kOpaque;
}

}  // namespace

cv::Mat flatten(cv::Mat bgra) {
  const std::span<const cv::Vec4b> pixels(bgra.ptr<cv::Vec4b>(), bgra.total());
  const unsigned backdrop = backdrop_level(pixels);
  std::uint8_t* out = bgra.data;
  // Each byte is written no later in memory than it was read, so nothing is lost.
  for (const cv::Vec4b& pixel : pixels) {
    const unsigned weight = pixel[3];
    const unsigned behind = backdrop * (kOpaque - pixel[3]) + kOpaque / 2;
    for (int channel = 0; channel < 3; ++channel) {
      *out++ = static_cast<std::uint8_t>((pixel[channel] * weight + behind) / kOpaque);
    }
  }
  return bgra.reshape(1, 1).colRange(0, static_cast<int>(pixels.size()) * 3).reshape(3, bgra.rows);
}

}  // namespace sudokusnap::image
