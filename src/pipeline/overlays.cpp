#include <algorithm>

#include "overlay/hint.hpp"
#include "overlay/overlay.hpp"
#include "pipeline/pipeline.hpp"

namespace sudokusnap {
namespace {

Reveal reveal_of(const OverlayStyle& style) {
  return style.mistakes_only ? Reveal::mistakes_only : Reveal::solution;
}

HintedGrid hinted(const Mesh& mesh, const Verdict& verdict) {
  return {mesh, verdict, verdict.solution ? std::optional(hint_for(verdict)) : std::nullopt};
}

}  // namespace

cv::Mat draw_overlay(Picture& picture, const PageReading& reading, const OverlayStyle& style) {
  cv::Mat pixels = picture.pixels(std::max(picture.size().width, picture.size().height));
  if (style.hint) {
    std::vector<HintedGrid> grids;
    for (const Mesh& mesh : reading.meshes)
      grids.push_back(hinted(mesh, reading.records[grids.size()].verdict));
    return draw_hints(pixels, std::move(grids), *style.hint);
  }
  for (std::size_t index = 0; index < reading.meshes.size(); ++index) {
    draw_verdict(pixels, reading.meshes[index], reading.records[index].verdict, reveal_of(style));
  }
  return pixels;
}

cv::Mat draw_overlay(const Verdict& verdict, const OverlayStyle& style) {
  if (!style.hint) return draw_board(verdict, reveal_of(style));
  const PrintedBoard board = print_board(verdict);
  return draw_hints(board.pixels, {hinted(board.mesh, verdict)}, *style.hint);
}

}  // namespace sudokusnap
