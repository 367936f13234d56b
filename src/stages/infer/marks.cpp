#include "infer/marks.hpp"

#include <algorithm>

#include "board/constraint_text.hpp"
#include "infer/ranking.hpp"
#include "infer/shading.hpp"

namespace sudokusnap {
namespace {

constexpr std::size_t kMostReadings = 200;
constexpr std::size_t kMostIfNeedless = 10;  // They can then change no solution.

constexpr float kHighlight = 0.5F;  // Nats.

struct Reading {
  std::vector<std::uint8_t> choices;  // For each site, one of its options.
  float cost = 0;
};

// Numbers that count the lines are headings, or an app's keys.
void drop_headings(std::vector<MarkSite>& sites, int width) {
  const auto is_number = [](const MarkSite& site) { return chance_of(site, Mark::number) > 0; };
  for (const int step : {1, -1, width, -width}) {
    const auto is_on_side = [&](const MarkSite& site) {
      return is_number(site) && site.second - site.first == step * (width - 1);
    };
    const auto counts = [&](const MarkSite& site) {
      const int line = std::abs(step) == 1 ? site.first / width : site.first % width;
      return is_on_side(site) &&
             std::ranges::find(site.options, Mark::number, &MarkOption::mark)->value == line + 1;
    };
    if (2 * std::ranges::count_if(sites, counts) > width) std::erase_if(sites, is_on_side);
  }
}

// Only half of a house can be even, and an app's highlight takes all of it.
bool overfills_a_house(const std::vector<MarkSite>& sites, const Rules& rules) {
  return std::ranges::any_of(rules.houses(), [&](const House& house) {
    const auto is_shaded = [&](const MarkSite& site) {
      return site.options.front().mark == Mark::shading && std::ranges::count(house.cells, site.first) > 0;
    };
    return 3 * std::ranges::count_if(sites, is_shaded) > 2 * std::ssize(house.cells);
  });
}

// A reading with unknown ink is of no use, so that ink is never added, and taken away only all at once.
struct UnknownInk {
  std::vector<Piece> pieces;
  float cost_of_none = 0;
};

UnknownInk take_unknown_ink(std::vector<MarkSite>& sites) {
  UnknownInk ink;
  std::erase_if(sites, [&](const MarkSite& site) {
    const auto is_unknown = [](const MarkOption& option) { return option.mark >= Mark::unknown_outside; };
    const MarkOption& best = site.options.front();
    if (is_unknown(best)) {
      ink.pieces.push_back({site.first, site.second, best.mark, 0});
      ink.cost_of_none += std::log(best.chance / (1 - best.chance));
    }
    return std::ranges::any_of(site.options, is_unknown);
  });
  return ink;
}

// The cheapest first. Lowers `bound` to the cost of the first that there is no room for.
std::vector<Reading> likeliest_readings(const std::vector<MarkSite>& sites, std::size_t most, float& bound) {
  std::vector<Reading> readings{{std::vector<std::uint8_t>(sites.size())}};
  for (std::size_t site = 0; site < sites.size(); ++site) {
    const std::vector<MarkOption>& options = sites[site].options;
    const std::size_t known = readings.size();
    for (std::size_t option = 1; option < options.size(); ++option) {
      const float cost = std::log(options.front().chance / options[option].chance);
      for (std::size_t index = 0; index < known && readings[index].cost + cost < bound; ++index) {
        Reading changed = readings[index];
        changed.choices[site] = static_cast<std::uint8_t>(option);
        changed.cost += cost;
        readings.push_back(std::move(changed));
      }
    }
    std::ranges::stable_sort(readings, {}, &Reading::cost);
    if (readings.size() <= most) continue;
    bound = readings[most].cost;
    readings.resize(most);
  }
  return readings;
}

Tracing traced(const std::vector<MarkSite>& sites, const Reading& reading, int width,
               std::vector<Piece> pieces = {}) {
  for (std::size_t site = 0; site < sites.size(); ++site) {
    const MarkOption& option = sites[site].options[reading.choices[site]];
    pieces.push_back({sites[site].first, sites[site].second, option.mark, option.value});
  }
  return trace(pieces, width);
}

// Among thermometers, a single odd cell is more often a bulb whose tube was missed.
float cost_of_lone_disc(const std::vector<AnyConstraint>& marks) {
  const auto count_of = [&](std::string_view kind) {
    return std::ranges::count_if(marks, [&](const AnyConstraint& each) { return each->kind() == kind; });
  };
  return count_of("odd") == 1 && count_of("thermo") > 0 ? kMargin : 0;
}

// Many setters draw every dot that there could be, or every X and V, and say so only in the caption.
void add_with_all_drawn(std::vector<PossibleMarks>& possible, const PossibleMarks& marks, float cost,
                        int width) {
  const auto rules_for = [&](std::string_view one, std::string_view other) {
    std::string text;
    for (const std::string_view kind : {one, other}) {
      if (std::ranges::any_of(marks.constraints, [&](const auto& each) { return each->kind() == kind; }))
        text.append("all-").append(kind) += ';';
    }
    return text;
  };
  const std::string dots = rules_for("white", "black");
  const std::string letters = rules_for("x", "v");
  for (const std::string& text : {dots, letters, dots.empty() || letters.empty() ? "" : dots + letters}) {
    if (text.empty()) continue;
    possible.push_back({marks.constraints, marks.cost + cost});
    std::ranges::copy(parse_constraints(text, width), std::back_inserter(possible.back().constraints));
  }
}

}  // namespace

MarkCandidates possible_marks(const Evidence& evidence, const Rules& houses, bool is_settled,
                              const InferOptions& options) {
  if (!evidence.marks) return {};
  const Priors& priors = options.priors;
  const int width = evidence.width();
  std::vector<MarkSite> sites = evidence.marks->sites;
  const std::size_t seen = sites.size();
  drop_headings(sites, width);
  bool is_accounted_for = sites.size() < seen;
  measure_shading(sites, evidence);
  const Variant variant = houses.variant();
  if (variant.diagonal || variant.windoku || variant.jigsaw || overfills_a_house(sites, houses))
    is_accounted_for = std::erase_if(sites, is_shading) > 0 || is_accounted_for;
  const UnknownInk ink = take_unknown_ink(sites);
  Tracing likeliest = traced(sites, {std::vector<std::uint8_t>(sites.size())}, width, ink.pieces);
  // With the variant named, ink that is not understood is the user's business.
  if (likeliest.constraints.empty() &&
      (options.variant || (is_accounted_for && likeliest.unexplained.empty())))
    return {};

  // Marks that a puzzle has no need of are more often decoration, and then may not fit its solution.
  const float log_odds = is_settled
                             ? std::min(evidence.marks->log_odds - priors.needless_marks, priors.decoration)
                             : evidence.marks->log_odds;
  MarkCandidates marks{.possible = {{{}, std::max(0.F, log_odds)}},
                       .unexplained = likeliest.unexplained,
                       .cost = std::max(0.F, -log_odds)};
  for (const MarkSite& site : sites) marks.certainty *= site.options.front().chance;
  // A stain taken for a mark can settle a puzzle that lacks a clue, so a solution says nothing for doubtful
  // ones.
  if (log_odds < (is_settled ? 0 : kMargin)) return marks;
  marks.are_sure = true;
  marks.as_read = likeliest;
  const auto add = [&](const PossibleMarks& each) {
    marks.possible.push_back(each);
    if (!is_settled) add_with_all_drawn(marks.possible, each, priors.all_drawn, width);
  };
  // The user's rules may be those of the ink that is left over.
  if (!likeliest.unexplained.empty() && (options.variant || !options.rules.empty()))
    add({likeliest.constraints, marks.cost});

  const auto add_readings = [&](float spent) {
    const float most = priors.unusual_marks + kWindow - spent;
    float bound = is_settled ? std::min(most, priors.decoration) : most;
    for (const Reading& reading :
         likeliest_readings(sites, is_settled ? kMostIfNeedless : kMostReadings, bound)) {
      Tracing each = traced(sites, reading, width);
      const float cost = spent + reading.cost + cost_of_lone_disc(each.constraints);
      if (each.unexplained.empty() && !each.constraints.empty() && reading.cost < most)
        add({std::move(each.constraints), cost});
    }
    if (bound < most && !is_settled) marks.unexplored = std::min(marks.unexplored, spent + bound);
  };
  add_readings(marks.cost + ink.cost_of_none);
  // Beside other marks, shading is as often an app's highlight.
  if (std::erase_if(sites, is_shading) > 0) add_readings(marks.cost + ink.cost_of_none + kHighlight);
  return marks;
}

}  // namespace sudokusnap
