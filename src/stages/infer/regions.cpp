#include "infer/regions.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace sudokusnap {
namespace {

// A jigsaw's pieces were chosen to fit the very same edges, so it needs more support than boxes need or have.
constexpr float kLeastForBoxes = 0.78F;
constexpr float kLeastForJigsaw = 0.93F;
constexpr float kPlain = 0.9F;

// A way in which an edge can stand out.
struct Cue {
  std::function<float(const Edge&)> value;
  // One edge beats another only by this much and this factor, so that rounding to pixels shows no walls.
  float least_lead;
  float least_factor;
};

const std::array<Cue, 4>& cues() {
  constexpr float kInkOfOneLevel = 0.0012F;
  static const std::array<Cue, 4> all{{
      {&Edge::ink, 0.002F, 1.12F},
      {&Edge::glow, 10, 1},
      {&Edge::tint_step, 3, 1.3F},
      {[](const Edge& edge) { return edge.ink + kInkOfOneLevel * edge.tint_step; }, 0.003F, 1.15F},
  }};
  return all;
}

// The area under the cue's ROC curve.
float chance_to_beat(const std::vector<Edge>& walls, const std::vector<Edge>& others, const Cue& cue) {
  if (walls.empty() || others.empty()) return 0;
  const auto beats = [&](float one, float other) { return one > other * cue.least_factor + cue.least_lead; };
  std::vector<float> values(others.size());
  std::ranges::transform(others, values.begin(), cue.value);
  float wins = 0;
  for (const Edge& edge : walls) {
    const float wall = cue.value(edge);
    for (const float other : values) wins += beats(wall, other) ? 1.F : beats(other, wall) ? 0.F : 0.5F;
  }
  return wins / static_cast<float>(walls.size() * others.size());
}

// Kruskal's algorithm, faintest edge first, with no region allowed past its size. Empty unless all reach it.
std::vector<int> grown_regions(std::vector<Edge> edges, int side, const Cue& cue) {
  std::ranges::stable_sort(edges, {}, cue.value);
  std::vector<int> regions(static_cast<std::size_t>(side) * side);
  std::iota(regions.begin(), regions.end(), 0);
  for (const Edge& edge : edges) {
    const int kept = regions[edge.first];
    const int joined = regions[edge.second];
    if (std::ranges::count(regions, kept) + std::ranges::count(regions, joined) <= side) {
      std::ranges::replace(regions, joined, kept);
    }
  }
  const auto is_whole = [&](int region) { return std::ranges::count(regions, region) == side; };
  return std::ranges::all_of(regions, is_whole) ? regions : std::vector<int>();
}

}  // namespace

float support_for_walls(const std::vector<Edge>& edges, const std::function<bool(const Edge&)>& is_wall) {
  // By whether they are upright, and whether they are walls. A picture may be sharper one way than the other.
  std::array<std::array<std::vector<Edge>, 2>, 2> sorted;
  for (const Edge& edge : edges)
    sorted[edge.second == edge.first + 1 ? 1 : 0][is_wall(edge) ? 1 : 0].push_back(edge);
  float best = 0;
  for (const Cue& cue : cues()) {
    best = std::max(best, std::min(chance_to_beat(sorted[0][1], sorted[0][0], cue),
                                   chance_to_beat(sorted[1][1], sorted[1][0], cue)));
  }
  return best;
}

std::vector<ShownRegions> regions_shown(const std::vector<Edge>& edges, int width) {
  std::vector<ShownRegions> shown;
  const auto consider = [&](const Layout& layout, float least) {
    const Rules rules(layout);
    const float support = support_for_walls(
        edges, [&](const Edge& edge) { return rules.region_of(edge.first) != rules.region_of(edge.second); });
    const bool is_new = std::ranges::count(shown, rules.layout(), &ShownRegions::layout) == 0;
    if (is_new && support >= least) shown.push_back({rules.layout(), support, support >= kPlain});
  };
  // Its outline is evidence enough.
  if (width == kLargestWidth) return {{{.samurai = true}, 1, true}};

  for (int rows = 2; rows < width; ++rows) {
    if (width % rows == 0) consider({.side = width, .regions = box_regions(width, rows)}, kLeastForBoxes);
  }
  float least = kLeastForJigsaw;
  for (const ShownRegions& boxes : shown) least = std::max(least, boxes.support);
  for (const Cue& cue : cues()) {
    if (auto regions = grown_regions(edges, width, cue); !regions.empty())
      consider({width, std::move(regions)}, least);
  }
  std::ranges::stable_sort(shown, std::greater{}, &ShownRegions::support);
  if (shown.size() > 1 && shown[1].support >= shown[0].support - (1 - kPlain) / 2) shown[0].are_plain = false;
  return shown;
}

}  // namespace sudokusnap
