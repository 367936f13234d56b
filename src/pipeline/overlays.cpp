#include <algorithm>

#include "overlay/overlay.hpp"
#include "pipeline/pipeline.hpp"

namespace sudokusnap {
namespace {

Reveal reveal_of(const OverlayStyle& style) {
  return style.mistakes_only ? Reveal::mistakes_only : Reveal::solution;
}

}  // namespace

cv::Mat draw_overlay(Picture& picture, const PageReading& reading, const OverlayStyle& style) {
  cv::Mat pixels = picture.pixels(std::max(picture.size().width, picture.size().height));
  for (std::size_t index = 0; index < reading.meshes.size(); ++index) {
    draw_verdict(pixels, reading.meshes[index], reading.records[index].verdict, reveal_of(style));
  }
  return pixels;
}

cv::Mat draw_overlay(const Verdict& verdict, const OverlayStyle& style) {
  return draw_board(verdict, reveal_of(style));
}

}  // namespace sudokusnap
