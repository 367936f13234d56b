#include "reconcile/layouts.hpp"

#include <algorithm>
#include <numeric>

#include "reconcile/covers.hpp"
#include "reconcile/regions.hpp"

namespace sudokusnap {
namespace {

// Shares of a pattern's outline along which its shade shows: enough to try it, and enough to judge by it. An
// app's highlight may hide a part.
constexpr float kHintedShade = 0.62F;
constexpr float kPlainShade = 0.85F;
// Levels. Compression alone moves a ground by less.
constexpr float kLeastShade = 3;
constexpr float kLeastOtherShade = 25;

bool is_hidden(const Reading& reading, Cell cell) {
  return reading.cells[cell].hidden >= kLikelyHidden;
}

std::vector<bool> cells_in(const Rules& rules, House::Kind kind) {
  std::vector<bool> inside(rules.cell_count());
  for (const House& house : rules.houses()) {
    for (const Cell cell : house.cells) inside[cell] = inside[cell] || house.kind == kind;
  }
  return inside;
}

// Some apps outline the windows as they do the boxes.
bool is_outlined(const Reading& reading, const Rules& rules, const std::vector<bool>& inside) {
  constexpr float kLeastSupport = 0.88F;
  std::vector<Edge> edges = reading.markings->edges;
  std::erase_if(
      edges, [&](const Edge& edge) { return rules.region_of(edge.first) != rules.region_of(edge.second); });
  return support_for_walls(edges, [&](const Edge& edge) {
           return inside[edge.first] != inside[edge.second];
         }) >= kLeastSupport;
}

// The share of the pattern's outline at which the ground changes in one and the same way.
float shade_shown(const Reading& reading, const std::vector<bool>& inside) {
  std::vector<Tint> steps;
  for (const Edge& edge : reading.markings->edges) {
    if (inside[edge.first] == inside[edge.second]) continue;
    if (is_hidden(reading, edge.first) || is_hidden(reading, edge.second)) continue;
    const auto [in, out] =
        inside[edge.first] ? std::pair(edge.first, edge.second) : std::pair(edge.second, edge.first);
    std::ranges::transform(reading.cells[in].paper, reading.cells[out].paper, steps.emplace_back().begin(),
                           std::minus{});
  }
  if (steps.empty()) return 0;
  Tint usual{};
  for (std::size_t channel = 0; channel < usual.size(); ++channel) {
    std::ranges::sort(steps, {}, [&](const Tint& step) { return step[channel]; });
    usual[channel] = steps[steps.size() / 2][channel];
  }
  const float size = distance_between(usual, {});
  if (size < kLeastShade) return 0;
  const auto alike = std::ranges::count_if(steps, [&](const Tint& step) {
    return std::inner_product(step.begin(), step.end(), usual.begin(), 0.F) > size * size / 3;
  });
  return static_cast<float>(alike) / static_cast<float>(steps.size());
}

// Whether empty cells of one region differ in colour as often as a pattern would make them.
bool has_other_shading(const Reading& reading, const Rules& rules) {
  const auto steps = std::ranges::count_if(reading.markings->edges, [&](const Edge& edge) {
    return edge.tint_step > kLeastOtherShade && rules.region_of(edge.first) == rules.region_of(edge.second) &&
           reading.cells[edge.first].likeliest() == 0 && reading.cells[edge.second].likeliest() == 0;
  });
  return steps >= rules.side();
}

// A shadow's edge passes between cells too, but never leaves one unlike the two on either side of it.
bool has_lone_shaded_cells(const Reading& reading) {
  constexpr int kFewest = 3;
  const int width = reading.width();
  const auto differ = [&](Cell one, Cell other) {
    return distance_between(reading.cells[one].paper, reading.cells[other].paper) > kLeastOtherShade;
  };
  int count = 0;
  for (Cell cell = 1; cell + 1 < width * width; ++cell) {
    const bool is_inner = cell % width != 0 && cell % width != width - 1;
    count +=
        is_inner && differ(cell, cell - 1) && differ(cell, cell + 1) && !differ(cell - 1, cell + 1) ? 1 : 0;
  }
  return count >= kFewest;
}

// Whether lines within the regions are heavy in some places and fine in others, as around a killer's cages.
bool has_other_walls(const Reading& reading, const Rules& rules) {
  constexpr float kHeavier = 1.6F;
  constexpr float kLeastInk = 0.004F;
  std::vector<Edge> inner = reading.markings->edges;
  std::erase_if(
      inner, [&](const Edge& edge) { return rules.region_of(edge.first) != rules.region_of(edge.second); });
  // Between tiles of different colours, the ink cannot be told from the change of ground.
  std::erase_if(inner, [](const Edge& edge) { return edge.tint_step > 2 * kLeastShade; });
  if (std::ssize(inner) < rules.side()) return false;
  std::ranges::sort(inner, {}, &Edge::ink);
  return inner[inner.size() * 2 / 3].ink > kHeavier * inner[inner.size() / 8].ink + kLeastInk;
}

// What lies over two neighbours hides the line between them, and its own edge can pass for a wall.
bool has_covered_line(const Reading& reading) {
  return reading.markings && std::ranges::any_of(reading.markings->edges, [&](const Edge& edge) {
           return is_hidden(reading, edge.first) && is_hidden(reading, edge.second);
         });
}

bool is_jigsaw(const ShownRegions& shown) {
  return Rules(shown.layout).variant().jigsaw;
}

Layout with_extras(Layout layout, bool diagonals, bool windows) {
  layout.diagonals = diagonals;
  layout.windows = windows && layout.side == kClassicSide;
  return layout;
}

}  // namespace

bool shows_regions(const std::vector<Edge>& edges, int width) {
  return !regions_shown(edges, width).empty();
}

PossibleRules possible_rules(const Reading& reading, std::optional<Variant> variant) {
  const int width = reading.width();
  std::vector<ShownRegions> shown;
  if (reading.markings) shown = regions_shown(reading.markings->edges, width);
  if (variant) std::erase_if(shown, [&](const auto& each) { return is_jigsaw(each) != variant->jigsaw; });
  const bool is_covered = has_covered_line(reading);
  if (is_covered && !std::ranges::all_of(shown, is_jigsaw)) std::erase_if(shown, is_jigsaw);
  // Some publishers draw every line alike, and the walls of cages can hide the boxes.
  if (shown.empty() && (width == kClassicSide || reading.cages) && !(variant && variant->jigsaw))
    shown.push_back({{.side = width}});
  if (shown.empty()) return {};
  for (ShownRegions& each : shown) each.layout.symbols = reading.symbols;

  const Layout& best = shown.front().layout;
  float diagonals = reading.diagonals_marked && best.regions.empty() ? 1 : 0;
  float windows = 0;
  if (reading.markings && !best.samurai) {
    const Rules both(with_extras(best, true, true));
    diagonals = std::max(diagonals, shade_shown(reading, cells_in(both, House::Kind::diagonal)));
    if (both.variant().windoku) {
      const std::vector<bool> inside = cells_in(both, House::Kind::window);
      windows = is_outlined(reading, both, inside) ? 1 : shade_shown(reading, inside);
    }
  }
  if (variant || best.samurai) {
    diagonals = !best.samurai && variant->diagonal ? 1 : 0;
    windows = !best.samurai && variant->windoku ? 1 : 0;
  }

  PossibleRules possible{.likeliest =
                             Rules(with_extras(best, diagonals >= kPlainShade, windows >= kPlainShade))};
  // More houses must not stand in for a hidden clue on a mere hint.
  const bool hides_a_cell =
      std::ranges::any_of(possible.likeliest.cells(), [&](Cell cell) { return is_hidden(reading, cell); });
  const float least_shade = hides_a_cell ? kPlainShade : kHintedShade;
  for (const ShownRegions& each : shown) {
    // Shading may be only decoration, so the fewest rules that give one solution stand.
    for (const auto& [with_diagonals, with_windows] :
         {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
      const bool is_asked = with_diagonals == (diagonals > 0) && with_windows == (windows > 0);
      const bool is_hinted =
          (!with_diagonals || diagonals >= least_shade) && (!with_windows || windows >= least_shade);
      if (variant ? is_asked : is_hinted)
        possible.rules.emplace_back(with_extras(each.layout, with_diagonals, with_windows));
    }
  }
  possible.walls_are_covered = is_covered && is_jigsaw(shown.front());
  possible.regions_are_plain = !reading.markings || (variant && shown.size() == 1) || shown.front().are_plain;
  if (variant && variant->killer && !reading.cages) possible.unexplained = {"cages that could not be read"};
  if (variant || !reading.markings) return possible;
  possible.unexplained = reading.markings->unexplained;
  if (reading.cages) return possible;

  const auto is_unclear = [](float share) { return share >= kHintedShade && share < kPlainShade; };
  possible.shading_is_plain = !is_unclear(diagonals) && !is_unclear(windows);
  if (possible.unexplained.empty() && !best.samurai && windows < kPlainShade &&
      has_other_walls(reading, possible.likeliest)) {
    possible.unexplained = {"outlines around groups of cells"};
  }
  if (possible.unexplained.empty() && std::max(diagonals, windows) < kHintedShade &&
      has_other_shading(reading, possible.likeliest)) {
    possible.shading_is_plain = false;
    if (has_lone_shaded_cells(reading)) possible.unexplained = {"shaded cells"};
  }
  return possible;
}

}  // namespace sudokusnap
