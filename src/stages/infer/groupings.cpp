#include "infer/groupings.hpp"

#include <cmath>
#include <functional>

namespace sudokusnap {
namespace {

// Between two clusters: as hue_of() measures, and in levels. Light that changes across a page leaves no such
// gap.
constexpr float kLeastHueGap = 0.1F;
constexpr float kLeastHueGapOnScreen = 0.045F;
constexpr float kLeastInkGap = 22;
constexpr float kLeastPaperGap = 7;
// How sure a digit's role is at least, once a grouping has named it.
constexpr float kNamedRole = 0.998F;
constexpr float kSureGiven = 0.9F;  // An app's clue gets more, unless a highlight muddles it.
// A classic puzzle has a clue in one cell in so many at least, and one with more houses in so many.
constexpr int kCellsForEachUsualClue = 5;
constexpr int kCellsForEachRareClue = 10;

// The ink's departure from grey, against its strength: a thin stroke is paler than its ink, but of the same
// hue.
Tint hue_of(const CellReading& cell) {
  constexpr float kFaintLevels = 120;  // Keeps the noise of a faint stroke from passing for colour.
  const auto [darkest, lightest] = std::ranges::minmax(cell.ink);
  const float grey = (darkest + lightest) / 2;
  const float scale = 2 / (cell.contrast() + kFaintLevels);
  return {(cell.ink[0] - grey) * scale, (cell.ink[1] - grey) * scale, (cell.ink[2] - grey) * scale};
}

float hue_gap(const Evidence& evidence) {
  return evidence.has_flat_ground() ? kLeastHueGapOnScreen : kLeastHueGap;
}

using Feature = std::function<Tint(const CellReading&)>;

// Single linkage: cells that can be reached from one another without crossing a gap. The largest first.
std::vector<std::vector<Cell>> clusters_of(std::vector<Cell> cells, const Evidence& evidence,
                                           const Feature& feature, float gap) {
  std::vector<Tint> values(evidence.cells.size());
  std::ranges::transform(evidence.cells, values.begin(), feature);
  std::vector<std::vector<Cell>> clusters;
  while (!cells.empty()) {
    std::vector<Cell>& cluster = clusters.emplace_back(1, cells.back());
    cells.pop_back();
    for (std::size_t reached = 0; reached < cluster.size(); ++reached) {
      const auto is_far = [&](Cell cell) {
        return distance_between(values[cell], values[cluster[reached]]) >= gap;
      };
      const auto near = std::partition(cells.begin(), cells.end(), is_far);
      cluster.insert(cluster.end(), near, cells.end());
      cells.erase(near, cells.end());
    }
  }
  std::ranges::stable_sort(clusters, std::greater{}, &std::vector<Cell>::size);
  return clusters;
}

std::vector<Cell> cells_where(const Evidence& evidence,
                              const std::function<bool(const CellReading&)>& holds) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < std::ssize(evidence.cells); ++cell) {
    if (holds(evidence.cells[cell])) cells.push_back(cell);
  }
  return cells;
}

// A full grid is symmetric whoever filled it.
bool is_symmetric(const Grid& givens) {
  return givens.digit_count() < givens.size() && !givens.is_blank() &&
         std::equal(givens.begin(), givens.end(), std::reverse_iterator(givens.end()),
                    [](Digit one, Digit other) { return (one == 0) == (other == 0); });
}

class GroupingList {
 public:
  GroupingList(const Evidence& evidence, const Priors& priors)
      : evidence_(evidence), priors_(priors), digits_(cells_where(evidence, &CellReading::likeliest)) {}

  void add_where(const std::function<bool(const CellReading&)>& is_given, bool is_telling = false) {
    add(cells_where(evidence_, is_given), is_telling);
  }

  // The givens are one of the two largest clusters. A third may be entries that an app shows as wrong.
  void add_clusters(const Feature& feature, float gap, bool is_colour) {
    const std::vector<std::vector<Cell>> clusters = clusters_of(digits_, evidence_, feature, gap);
    if (clusters.size() < 2) return;
    for (const int index : {0, 1}) {
      // A highlight sets clues apart by their ground too, so only colour can overrule a sure reader.
      const bool has_sure_clue = std::ranges::any_of(
          clusters[1 - index], [&](Cell cell) { return evidence_.cells[cell].given >= kSureGiven; });
      add(clusters[index], clusters.size() == 2 && !evidence_.handwritten && (is_colour || !has_sure_clue));
    }
  }

  // A highlight hides whatever ground sets the givens apart, so the reader may have taken them for entries.
  void add_highlighted() {
    const auto is_empty = [](const CellReading& cell) { return cell.likeliest() == 0; };
    const auto grounds =
        clusters_of(cells_where(evidence_, is_empty), evidence_, &CellReading::paper, kLeastPaperGap);
    if (grounds.empty()) return;
    add_where([&](const CellReading& cell) {
      return cell.given >= 0.5F || std::ranges::none_of(grounds.front(), [&](Cell plain) {
               return distance_between(evidence_.cells[plain].paper, cell.paper) < kLeastPaperGap;
             });
    });
  }

  std::vector<Grouping> ranked() && {
    if (std::ranges::any_of(groupings_, [&](const Grouping& each) { return could_be_puzzle(each); }))
      std::erase_if(groupings_, [&](const Grouping& each) { return !could_be_puzzle(each); });
    std::ranges::stable_sort(groupings_, {}, &Grouping::cost);
    const float least = groupings_.front().cost;
    for (Grouping& grouping : groupings_) grouping.cost -= least;
    return std::move(groupings_);
  }

 private:
  void add(const std::vector<Cell>& givens, bool is_telling) {
    Grouping grouping{.givens = Grid(evidence_.width()), .is_readers_own = groupings_.empty()};
    for (const CellReading& cell : evidence_.cells) grouping.given_chance.push_back(cell.given);
    std::vector<float> against;
    for (const Cell cell : digits_) {
      const CellReading& seen = evidence_.cells[cell];
      const bool is_given = seen.is_corrected ? seen.given >= 0.5F : std::ranges::count(givens, cell) > 0;
      grouping.givens[cell] = is_given ? seen.likeliest() : 0;
      if (grouping.is_readers_own) continue;
      grouping.given_chance[cell] =
          is_given ? std::max(seen.given, kNamedRole) : std::min(seen.given, 1 - kNamedRole);
      if (is_given != (seen.given >= 0.5F)) against.push_back(is_given ? seen.given : 1 - seen.given);
    }

    // The reader's errors go together, so many cells against it weigh no more than one.
    constexpr float kLeastChance = 1e-5F;
    if (is_telling && improves_on_reader(grouping.givens)) {
      grouping.cost -= priors_.colour;
      against.clear();
    }
    for (const float chance : against) {
      grouping.cost -= (evidence_.handwritten ? priors_.disagreement_by_hand : priors_.disagreement) *
                       std::log(chance + kLeastChance) / static_cast<float>(against.size());
    }
    if (!grouping.is_readers_own) grouping.cost += priors_.regrouping;
    // Noise can set a digit or two of an untouched page apart.
    if (!grouping.is_readers_own && !is_telling && !evidence_.has_flat_ground() &&
        groupings_.front().givens.digit_count() == std::ssize(digits_))
      grouping.cost += priors_.first_entry;
    if (!evidence_.has_further_clues() && !has_clues_in(grouping, kCellsForEachUsualClue))
      grouping.cost += priors_.clue_count;
    // A killer's few givens follow no pattern.
    if (!evidence_.cages && is_symmetric(grouping.givens)) grouping.cost -= priors_.symmetry;

    const auto same = std::ranges::find(groupings_, grouping.givens, &Grouping::givens);
    if (same == groupings_.end()) {
      groupings_.push_back(std::move(grouping));
    } else {
      same->cost = std::min(same->cost, grouping.cost);
    }
  }

  // It keeps the entries that the reader is sure of. An app may show all of one digit in a colour of its own,
  // and those are no entries.
  [[nodiscard]] bool improves_on_reader(const Grid& givens) const {
    Digit last = 0;
    bool has_several = false;
    for (const Cell cell : digits_) {
      if (givens[cell] != 0 && evidence_.cells[cell].given < 1 - kSureGiven) return false;
      if (givens[cell] != 0) continue;
      has_several = has_several || (last != 0 && last != evidence_.cells[cell].likeliest());
      last = evidence_.cells[cell].likeliest();
    }
    return (has_several || evidence_.has_further_clues()) && givens != groupings_.front().givens;
  }

  // With fewer clues than these, a puzzle needs more rules, or else it was copied out by hand.
  [[nodiscard]] bool could_be_puzzle(const Grouping& grouping) const {
    if (evidence_.has_further_clues()) return true;
    return has_clues_in(grouping, grouping.is_readers_own ? kCellsForEachRareClue : kCellsForEachUsualClue);
  }

  [[nodiscard]] bool has_clues_in(const Grouping& grouping, int cells_for_each) const {
    // One hidden cell in three holds a clue.
    const auto hidden =
        std::ranges::count_if(evidence_.cells, [](const CellReading& cell) { return cell.hidden >= 0.5F; });
    return cells_for_each * (grouping.givens.digit_count() + (hidden + 2) / 3) >= grouping.givens.size();
  }

  const Evidence& evidence_;
  const Priors& priors_;
  std::vector<Cell> digits_;
  std::vector<Grouping> groupings_;
};

}  // namespace

std::vector<Grouping> possible_groupings(const Evidence& evidence, const Priors& priors) {
  constexpr float kLeastColour = 60;  // Levels between an ink's channels. Navy print has fewer.

  GroupingList list(evidence, priors);
  list.add_where([](const CellReading& cell) { return cell.given >= 0.5F; });
  list.add_clusters(hue_of, hue_gap(evidence), true);
  list.add_clusters(&CellReading::ink, kLeastInkGap, false);
  list.add_clusters(&CellReading::paper, kLeastPaperGap, false);
  list.add_where([](const CellReading&) { return true; });
  if (!evidence.handwritten) {
    // A puzzle has few clues to spare, so the doubtful ones may all be entries.
    list.add_where([](const CellReading& cell) { return cell.given >= kSureGiven; });
    list.add_highlighted();
  }
  // There may be no givens to compare the digits with.
  if (evidence.has_further_clues()) {
    const auto is_grey_print = [](const CellReading& cell) {
      return cell.given >= 0.5F && std::ranges::max(cell.ink) - std::ranges::min(cell.ink) < kLeastColour;
    };
    list.add_where(is_grey_print, evidence.cages.has_value());
    list.add_where([](const CellReading&) { return false; });
  }
  return std::move(list).ranked();
}

bool are_in_two_inks(const Grid& givens, const Evidence& evidence) {
  const std::vector<Cell> cells = differing_cells(givens, Grid(givens.width()));
  const std::vector<std::vector<Cell>> clusters = clusters_of(cells, evidence, hue_of, hue_gap(evidence));
  // In a photo, noise sets a few apart.
  const int fewest = evidence.has_flat_ground() ? 2 : givens.width();
  return !cells.empty() && std::ssize(cells) - std::ssize(clusters.front()) >= fewest;
}

}  // namespace sudokusnap
