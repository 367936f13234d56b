#include "infer/layouts.hpp"

#include "infer/regions.hpp"
#include "infer/shading.hpp"

namespace sudokusnap {
namespace {

// Shares of a pattern's outline along which its shade shows: enough to be possible, since an app's highlight
// may hide a part, and enough to be as likely as not.
constexpr float kHintedShade = 0.62F;
constexpr float kEvenShade = 0.78F;
constexpr float kPlainShade = 0.9F;
// A share of shade left over. Shadows and an app's marks on a few cells make less.
constexpr float kOtherShade = 0.12F;
// Nats against regions, for each unit by which their walls are less well supported than the best.
constexpr float kCostOfSupport = 10;

std::vector<Edge> edges_within_regions(const Evidence& evidence, const Rules& rules) {
  std::vector<Edge> edges = evidence.markings->edges;
  std::erase_if(
      edges, [&](const Edge& edge) { return rules.region_of(edge.first) != rules.region_of(edge.second); });
  return edges;
}

// From 0 to 1: how plainly the picture shows the diagonals or the windows of these rules.
float pattern_shown(const Evidence& evidence, const Rules& rules) {
  constexpr float kOutlined = 0.88F;  // Some apps outline the windows as they do the boxes.
  if (rules.variant().diagonal && evidence.diagonals_marked && !rules.variant().jigsaw) return 1;
  if (!evidence.markings) return 0;
  const std::vector<bool> pattern = cells_in_extra_houses(rules);
  const auto is_outline = [&](const Edge& edge) { return pattern[edge.first] != pattern[edge.second]; };
  if (rules.variant().windoku &&
      support_for_walls(edges_within_regions(evidence, rules), is_outline) >= kOutlined)
    return 1;
  return shade_shown(evidence, pattern);
}

// What lies over two neighbours hides the line between them, and its own edge can pass for a wall.
bool has_covered_line(const Evidence& evidence) {
  return evidence.markings && std::ranges::any_of(evidence.markings->edges, [&](const Edge& edge) {
           return evidence.cells[edge.first].is_covered() && evidence.cells[edge.second].is_covered();
         });
}

bool is_jigsaw(const ShownRegions& shown) {
  return Rules(shown.layout).variant().jigsaw;
}

std::vector<ShownRegions> possible_regions(const Evidence& evidence, std::optional<Variant> variant) {
  const int width = evidence.width();
  std::vector<ShownRegions> shown;
  if (evidence.markings) shown = regions_shown(evidence.markings->edges, width);
  if (variant) std::erase_if(shown, [&](const auto& each) { return is_jigsaw(each) != variant->jigsaw; });
  if (has_covered_line(evidence) && !std::ranges::all_of(shown, is_jigsaw)) std::erase_if(shown, is_jigsaw);
  // Some publishers draw every line alike, and the walls of cages can hide the boxes.
  if (shown.empty() && (width == kClassicSide || evidence.cages) && !(variant && variant->jigsaw))
    shown.push_back({{.side = width}});
  for (ShownRegions& each : shown) each.layout.symbols = evidence.symbols;
  return shown;
}

Rules with_extra_houses(Layout layout, bool diagonals, bool windows) {
  layout.diagonals = diagonals && !layout.samurai;
  layout.windows = windows && !layout.samurai && layout.side == kClassicSide;
  return Rules(std::move(layout));
}

// The regions alone, and with each set of extra houses that is shown and that explains all of the shading.
std::vector<PossibleRules> with_shown_houses(const Layout& regions, const Evidence& evidence,
                                             const Priors& priors) {
  const auto shown = [&](bool diagonals, bool windows) {
    const Rules rules = with_extra_houses(regions, diagonals, windows);
    return rules == Rules(regions) ? 0 : pattern_shown(evidence, rules);
  };
  const float diagonals = shown(true, false);
  const float windows = shown(false, true);
  const auto cost_of = [&](float share) {
    return priors.decoration * std::max(-1.F, (kEvenShade - share) / (kPlainShade - kEvenShade));
  };

  std::vector<PossibleRules> possible{{Rules(regions)}};
  for (const auto& [has_diagonals, has_windows] : {std::pair{true, false}, {false, true}, {true, true}}) {
    if ((has_diagonals && diagonals < kHintedShade) || (has_windows && windows < kHintedShade)) continue;
    const Rules rules = with_extra_houses(regions, has_diagonals, has_windows);
    if (evidence.markings && !evidence.cages && shade_left_over(evidence, rules) >= kOtherShade) continue;
    possible.push_back(
        {rules, (has_diagonals ? cost_of(diagonals) : 0) + (has_windows ? cost_of(windows) : 0)});
  }
  return possible;
}

}  // namespace

Layouts possible_layouts(const Evidence& evidence, const InferOptions& options) {
  const std::optional<Variant>& variant = options.variant;
  const std::vector<ShownRegions> shown = possible_regions(evidence, variant);
  if (shown.empty()) return {};

  Layouts layouts{.regions_are_plain =
                      !evidence.markings || (variant && shown.size() == 1) || shown.front().are_plain};
  for (const ShownRegions& regions : shown) {
    const std::vector<PossibleRules> with_houses =
        variant ? std::vector<PossibleRules>{{with_extra_houses(regions.layout, variant->diagonal,
                                                                variant->windoku)}}
                : with_shown_houses(regions.layout, evidence, options.priors);
    for (PossibleRules each : with_houses) {
      each.cost += kCostOfSupport * (shown.front().support - regions.support);
      each.is_legible = !(is_jigsaw(regions) && has_covered_line(evidence));
      layouts.possible.push_back(std::move(each));
    }
  }
  std::ranges::stable_sort(layouts.possible, {}, &PossibleRules::cost);
  const float least = layouts.possible.front().cost;
  for (PossibleRules& each : layouts.possible) each.cost -= least;

  if (!variant && evidence.markings && !evidence.cages)
    layouts.shading_is_plain = shade_left_over(evidence, layouts.possible.front().rules) < kOtherShade;
  return layouts;
}

}  // namespace sudokusnap
