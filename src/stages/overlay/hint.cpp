// Decides what each panel of a hint shows and says.
#include "overlay/hint.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/hint_words.hpp"
#include "mesh/geometry.hpp"
#include "overlay/hint_parts.hpp"

namespace sudokusnap {
namespace {

// In pixels. Smaller cells leave candidates unreadable, but enlarging stops at a phone photo's size.
constexpr float kLeastCellSize = 90;
constexpr float kLargestEnlarged = 4000;

using overlay::Panel;

// By quarter turns, so that the first grid reads the same way up as the words beneath it.
cv::Mat turned_upright(cv::Mat picture, std::vector<HintedGrid>& grids) {
  for (int turns = 0; turns < 3 && !grids.empty(); ++turns) {
    const cv::Point2f down = grids.front().mesh.corners()[3] - grids.front().mesh.corners()[0];
    if (down.y >= std::abs(down.x)) break;
    for (HintedGrid& grid : grids)
      grid.mesh = grid.mesh.transformed({0, -1, 1.0 * picture.rows, 1, 0, 0, 0, 0, 1});
    cv::Mat turned;
    cv::rotate(picture, turned, cv::ROTATE_90_CLOCKWISE);
    picture = turned;
  }
  return picture;
}

// Makes room for the candidates and for the labels around each grid, and moves the meshes to suit.
cv::Mat with_room(const cv::Mat& bgr, std::vector<HintedGrid>& grids) {
  float zoom = 1;
  for (const HintedGrid& grid : grids) zoom = std::max(zoom, kLeastCellSize / grid.mesh.cell_size());
  zoom = std::max(1.0F, std::min(zoom, kLargestEnlarged / static_cast<float>(std::max(bgr.cols, bgr.rows))));
  cv::Mat picture;
  cv::resize(bgr, picture, {}, zoom, zoom, cv::INTER_CUBIC);

  cv::Rect needed({}, picture.size());
  for (HintedGrid& grid : grids) {
    grid.mesh = grid.mesh.rescaled(bgr.size(), picture.size());
    const float reach = overlay::kLabelReach;
    const auto side = static_cast<float>(grid.mesh.side);
    needed |= cv::boundingRect(std::vector{grid.mesh.point(-reach, -reach), grid.mesh.point(side, -reach),
                                           grid.mesh.point(-reach, side)});
  }
  // A grid that runs far out of the picture gets no more than this.
  needed &= cv::Rect(-picture.cols / 4, -picture.rows / 4, picture.cols * 3 / 2, picture.rows * 3 / 2);
  cv::copyMakeBorder(picture, picture, -needed.y, needed.br().y - picture.rows, -needed.x,
                     needed.br().x - picture.cols, cv::BORDER_CONSTANT, cv::Scalar::all(255));
  for (HintedGrid& grid : grids) {
    for (cv::Point2f& crossing : grid.mesh.crossings) crossing -= cv::Point2f(needed.tl());
  }
  return picture;
}

std::string key_to(const Step& step) {
  return fmt::format(
      "(Red candidates go.{}{}{})", step.evidence.empty() ? "" : " Amber ones are the reason.",
      std::ranges::any_of(step.links, &Inference::strong) ? " Solid line: one end or the other is true." : "",
      std::ranges::all_of(step.links, &Inference::strong) ? "" : " Dashed line: not both.");
}

void add_words(Panel& panel, const Explanation& hint) {
  if (panel.is_disproof) return panel.words.push_back(describe_disproof(panel.steps.front(), hint.rules));
  for (const Step& step : panel.steps) {
    const std::ptrdiff_t index = &step - hint.steps.data();
    if (const std::optional<std::string> key = key_step_words(hint); key && index == 0)
      panel.words.push_back(*key);
    const std::string number = hint.steps.size() > 1 ? fmt::format("{}. ", index + 1) : "";
    panel.words.push_back(fmt::format("{}{}: {}", number, display_name(step.technique), step.text));
    if (!step.eliminate.empty()) panel.words.push_back(key_to(step));
  }
}

// The shortest reason against a mistake, each pattern, and the digit, which goes with the pattern before it.
std::vector<Panel> panels_of_steps(const Explanation& hint) {
  std::vector<Panel> panels;
  if (!hint.disproofs.empty()) panels.push_back({std::span(hint.disproofs).first(1), true});
  std::span<const Step> rest = steps_to_show(hint);
  for (; rest.size() > 2 ||
         (rest.size() == 2 && (rest[1].place.empty() || rest[0].technique == Technique::stale_note));
       rest = rest.subspan(1))
    panels.push_back({rest.first(1)});
  panels.push_back({rest});
  return panels;
}

std::vector<Panel> panels_of(const HintedGrid& grid, HintStage stage) {
  if (!grid.hint) return {{.words = {grid.verdict.message}}};
  const Explanation& hint = *grid.hint;
  std::vector<Panel> panels = stage == HintStage::digit ? panels_of_steps(hint) : std::vector<Panel>(1);
  std::vector<std::string>& opening = panels.front().words;
  for (const Mistake& mistake : hint.mistakes) opening.push_back(describe(mistake, hint.rules));
  for (const Caveat& caveat : caveats_of(grid.verdict, hint, stage)) opening.push_back(caveat.text);
  for (Panel& panel : panels) add_words(panel, hint);
  std::ranges::move(closing_words(hint, stage), std::back_inserter(panels.back().words));
  return panels;
}

}  // namespace

std::vector<std::string> caption_of(const HintedGrid& grid, HintStage stage) {
  std::vector<std::string> words;
  for (const Panel& panel : panels_of(grid, stage)) std::ranges::copy(panel.words, std::back_inserter(words));
  return words;
}

cv::Mat draw_hints(const cv::Mat& bgr, std::vector<HintedGrid> grids, HintStage stage, bool captions) {
  const cv::Mat plain = with_room(turned_upright(bgr, grids), grids);
  std::vector<cv::Mat> strips;
  for (std::size_t page = 0, pages = 1; page < pages; ++page) {
    cv::Mat picture = plain.clone();
    std::vector<std::string> words;
    for (std::size_t index = 0; index < grids.size(); ++index) {
      const std::vector<Panel> panels = panels_of(grids[index], stage);
      pages = std::max(pages, panels.size());
      if (page >= panels.size()) continue;
      overlay::draw_panel(picture, grids[index], stage, panels[page]);
      if (grids.size() > 1) words.push_back(fmt::format("Grid {}", index + 1));
      std::ranges::copy(panels[page].words, std::back_inserter(words));
    }
    strips.push_back(picture);
    if (captions) strips.push_back(overlay::caption(words, picture.cols));
  }
  cv::Mat whole;
  cv::vconcat(strips, whole);
  return whole;
}

}  // namespace sudokusnap
