#include "reconcile/looks.hpp"

#include <algorithm>
#include <functional>

namespace sudokusnap {
namespace {

// Between two groups: as hue_of() measures, and in levels. Light that changes across a page leaves no such
// gap.
constexpr float kLeastHueGap = 0.1F;
constexpr float kLeastHueGapOnScreen = 0.045F;
constexpr float kLeastInkGap = 22;
constexpr float kLeastPaperGap = 7;

// The reader gives less than this to a real entry's being a clue.
constexpr float kLeastChanceOfGiven = 0.04F;
// And more than this to an app's clue, unless a highlight muddles it.
constexpr float kSureGiven = 0.9F;

struct Feature {
  std::function<Tint(const CellReading&)> of;
  float least_gap;
  bool is_colour;
};

// The ink's departure from grey, against its strength: a thin stroke is paler than its ink, but of the same
// hue.
Tint hue_of(const CellReading& cell) {
  constexpr float kFaintLevels = 120;  // Keeps the noise of a faint stroke from passing for colour.
  const auto [darkest, lightest] = std::ranges::minmax(cell.ink);
  const float grey = (darkest + lightest) / 2;
  const float scale = 2 / (distance_between(cell.paper, cell.ink) + kFaintLevels);
  return {(cell.ink[0] - grey) * scale, (cell.ink[1] - grey) * scale, (cell.ink[2] - grey) * scale};
}

// Single linkage: the most values that can be reached from one another without crossing a gap.
std::vector<bool> largest_cluster(const std::vector<Tint>& values, float gap) {
  std::vector<bool> largest;
  std::vector<bool> seen(values.size());
  for (std::size_t seed = 0; seed < values.size(); ++seed) {
    if (seen[seed]) continue;
    std::vector<bool> cluster(values.size());
    for (std::vector<std::size_t> open{seed}; !open.empty();) {
      const std::size_t from = open.back();
      open.pop_back();
      for (std::size_t to = 0; to < values.size(); ++to) {
        if (cluster[to] || distance_between(values[from], values[to]) >= gap) continue;
        cluster[to] = seen[to] = true;
        open.push_back(to);
      }
    }
    if (std::ranges::count(cluster, true) > std::ranges::count(largest, true)) largest = cluster;
  }
  return largest;
}

// A highlight hides whatever ground sets the givens apart, so the reader may have taken them for entries.
Grouping with_highlighted_digits(const Reading& reading) {
  std::vector<Tint> grounds;
  for (const CellReading& cell : reading.cells) {
    if (cell.likeliest() == 0) grounds.push_back(cell.paper);
  }
  const std::vector<bool> is_usual = largest_cluster(grounds, kLeastPaperGap);
  Grouping grouping;
  for (const CellReading& cell : reading.cells) {
    bool is_plain = grounds.empty();
    for (std::size_t index = 0; index < grounds.size(); ++index) {
      is_plain =
          is_plain || (is_usual[index] && distance_between(grounds[index], cell.paper) < kLeastPaperGap);
    }
    grouping.is_given.push_back(cell.given >= 0.5F || !is_plain);
  }
  return grouping;
}

}  // namespace

std::vector<Grouping> groupings_by_look(const Reading& reading) {
  const std::array<Feature, 3> features{
      {{hue_of, reading.has_flat_ground() ? kLeastHueGapOnScreen : kLeastHueGap, true},
       {&CellReading::ink, kLeastInkGap, false},
       {&CellReading::paper, kLeastPaperGap, false}}};
  std::vector<Cell> digits;
  for (Cell cell = 0; cell < std::ssize(reading.cells); ++cell) {
    if (reading.cells[cell].likeliest() != 0) digits.push_back(cell);
  }

  std::vector<Grouping> groupings;
  for (const Feature& feature : features) {
    std::vector<Cell> rest = digits;
    // The givens are one of the two largest groups. A third may be entries that an app shows as wrong.
    for (int group = 0; group < 2 && !rest.empty(); ++group) {
      std::vector<Tint> values;
      values.reserve(rest.size());
      for (const Cell cell : rest) values.push_back(feature.of(reading.cells[cell]));
      const std::vector<bool> cluster = largest_cluster(values, feature.least_gap);
      Grouping grouping{std::vector<bool>(reading.cells.size()), feature.is_colour && !reading.handwritten};
      for (std::size_t index = 0; index < rest.size(); ++index)
        grouping.is_given[rest[index]] = cluster[index];
      std::erase_if(rest, [&](Cell cell) { return grouping.is_given[cell]; });
      if (group > 0 || !rest.empty()) groupings.push_back(std::move(grouping));
    }
    // With a third colour, it is not known which of the others marks the entries.
    for (std::size_t last = 1; !rest.empty() && last <= 2; ++last)
      groupings[groupings.size() - last].by_colour = false;
  }
  // A puzzle in one look, printed or copied out with one pen, is all givens.
  const auto is_given = [&](Cell cell) { return reading.cells[cell].given >= 0.5F; };
  const auto may_be_given = [&](Cell cell) { return reading.cells[cell].given >= kLeastChanceOfGiven; };
  if (groupings.empty() || std::ranges::all_of(digits, may_be_given)) {
    groupings.push_back({std::vector<bool>(reading.cells.size(), true)});
  }
  // Only the looks of an app can be the other way round: nobody prints entries among handwritten clues.
  if (!reading.handwritten) {
    Grouping& reversed = groupings.emplace_back(Grouping{std::vector<bool>(reading.cells.size())});
    for (const Cell cell : digits) reversed.is_given[cell] = !is_given(cell);
    groupings.push_back(with_highlighted_digits(reading));
    Grouping& sure = groupings.emplace_back(Grouping{.by_doubt = true});
    for (const CellReading& cell : reading.cells) sure.is_given.push_back(cell.given >= kSureGiven);
  }
  return groupings;
}

std::vector<Cell> givens_in_other_ink(const Grid& givens, const Reading& reading) {
  std::vector<Cell> cells;
  std::vector<Tint> hues;
  for (Cell cell = 0; cell < givens.size(); ++cell) {
    if (givens[cell] == 0) continue;
    cells.push_back(cell);
    hues.push_back(hue_of(reading.cells[cell]));
  }
  const std::vector<bool> is_usual = largest_cluster(hues, kLeastHueGap);
  std::vector<Cell> others;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (!is_usual[index] && !reading.cells[cells[index]].is_corrected) others.push_back(cells[index]);
  }
  return others;
}

}  // namespace sudokusnap
