#include "reconcile/killer.hpp"

#include <algorithm>
#include <numeric>

#include "base/failure.hpp"
#include "reconcile/cage_search.hpp"
#include "reconcile/covers.hpp"
#include "reconcile/groupings.hpp"
#include "reconcile/refusals.hpp"
#include "reconcile/solved.hpp"

namespace sudokusnap {
namespace {

constexpr float kLeastColour = 60;  // Levels between an ink's channels. Navy print has fewer.
constexpr std::size_t kLeastDoubtfulShown = 1;
constexpr std::size_t kMostDoubtfulNamed = 4;

Grid givens_as_read(const Reading& reading) {
  Grid givens(reading.width());
  const Interpretations cells = first_reading(reading);
  for (Cell cell = 0; cell < givens.size(); ++cell) givens[cell] = cells[cell].given ? cells[cell].digit : 0;
  return givens;
}

// A killer may have no givens to compare its digits with, so colour alone must mark a typed entry.
Reading as_entries(Reading reading, float least_colour) {
  for (CellReading& cell : reading.cells) {
    if (!cell.is_corrected && std::ranges::max(cell.ink) - std::ranges::min(cell.ink) >= least_colour)
      cell.given = 0;
  }
  return reading;
}

bool are_sums_last(const Partition& partition) {
  return 3 * std::ranges::count_if(partition.cages,
                                   [](const SeenCage& cage) { return cage.sum_cell == cage.cells.back(); }) >
         2 * std::ssize(partition.cages);
}

std::optional<Verdict> solve_with(const SettledCages& cages, const Reading& reading,
                                  const ReconcileOptions& options) {
  std::optional<Verdict> verdict =
      solve_best_grouping(as_entries(reading, kLeastColour), cages.rules, options);
  if (!verdict) verdict = solve_best_grouping(reading, cages.rules, options);
  // Cages that were read beyond doubt, and need no givens, outweigh the look of a digit that does not fit
  // them.
  if (!verdict && cages.cost == 0)
    verdict = solve_best_grouping(as_entries(reading, 0), cages.rules, options);
  if (!verdict) return std::nullopt;
  verdict->repairs.insert(verdict->repairs.end(), cages.repairs.begin(), cages.repairs.end());
  for (const Cell cell : cages.doubtful) {
    if (std::ranges::count(verdict->doubtful, cell) == 0) verdict->doubtful.push_back(cell);
  }
  std::ranges::sort(verdict->doubtful);
  verdict->confidence *= cages.confidence;
  return verdict;
}

// The probability that the cage has the sum that the rules give it, and this outline.
float certainty_of(const SeenCage& cage, int sum, const CageReading& reading, int side) {
  float least = reading[cage.sum_cell].has_sum;
  const auto is_in = [&](Cell cell) { return std::ranges::binary_search(cage.cells, cell); };
  const auto weigh = [&](Cell one, Cell other, float joins) {
    if (is_in(one) || is_in(other)) least = std::min(least, is_in(one) == is_in(other) ? joins : -joins);
  };
  for (Cell cell = 0; cell < side * side; ++cell) {
    if (cell % side + 1 < side) weigh(cell, cell + 1, reading[cell].joins_right);
    if (cell / side + 1 < side) weigh(cell, cell + side, reading[cell].joins_below);
  }
  return reading[cage.sum_cell].sum[sum] / (1 + std::exp(-least));
}

// Empty cells in no cage, if they are few. A puzzle that means to leave some out leaves many, so glare has
// probably wiped out their cages.
std::vector<Cell> gap_in(const Rules& rules, const Grid& givens) {
  constexpr int kCellsForEachInAGap = 5;
  std::vector<Cell> cells = rules.cells();
  for (const Cage& cage : rules.cages()) {
    for (const Cell cell : cage.cells) std::erase(cells, cell);
  }
  std::erase_if(cells, [&](Cell cell) { return givens[cell] != 0; });
  if (kCellsForEachInAGap * std::ssize(cells) > rules.cell_count()) cells.clear();
  return cells;
}

// Under a pen, several cages pass for one, and the total then gives it a sum that fits.
bool has_made_up_cage(const SettledCages& cages, const Reading& reading) {
  const auto is_under_cover = [&](Cell cell) {
    return std::min(reading.cells[cell].hidden, chance_of_cover_beside(reading, cell)) >= kLikelyHidden;
  };
  return std::ranges::any_of(cages.rules.cages(), [&](const Cage& cage) {
    const auto is_of_cage = [&](const Repair& repair) {
      return std::ranges::count(cage.cells, repair.cell) > 0;
    };
    return std::ranges::any_of(cages.repairs, is_of_cage) && std::ranges::any_of(cage.cells, is_under_cover);
  });
}

std::string word_on_total(const Rules& rules) {
  int total = 0;
  std::size_t cells = 0;
  for (const Cage& cage : rules.cages()) {
    total += cage.sum;
    cells += cage.cells.size();
  }
  const int needed = rules.cell_count() * (rules.side() + 1) / 2;
  if (cells != rules.cells().size() || total == needed) return "";
  return " As read, the sums add up to " + std::to_string(total) + ", not " + std::to_string(needed) + ".";
}

// Not put to the solver, which can take long over cages that were misread.
Verdict as_read(const Reading& reading, const Rules& rules) {
  Verdict verdict{.rules = rules, .givens = givens_as_read(reading), .entries = Grid(rules.width())};
  for (const Cell cell : rules.cells()) {
    if (verdict.givens[cell] == 0) verdict.entries[cell] = reading.cells[cell].likeliest();
  }
  return verdict;
}

void doubt_the_cages(Verdict& verdict, const Partition& partition, const Reading& reading) {
  const Rules& rules = verdict.rules;
  std::vector<std::pair<float, Cell>> certainties;
  for (std::size_t index = 0; index < partition.cages.size(); ++index) {
    const SeenCage& cage = partition.cages[index];
    certainties.emplace_back(certainty_of(cage, rules.cages()[index].sum, *reading.cages, rules.side()),
                             cage.cells.front());
  }
  std::ranges::sort(certainties);
  std::vector<Cell> named;
  for (const auto& [certainty, cell] : certainties) {
    verdict.confidence *= certainty;
    if (certainty >= kDoubtfulCell && named.size() >= kLeastDoubtfulShown) continue;
    verdict.doubtful.push_back(cell);
    if (named.size() < kMostDoubtfulNamed) named.push_back(cell);
  }
  for (const Cell cell : rules.cells()) {
    verdict.confidence *= clue_certainty(reading.cells[cell]);
    if (clue_certainty(reading.cells[cell]) < kDoubtfulCell &&
        std::ranges::count(verdict.doubtful, cell) == 0)
      verdict.doubtful.push_back(cell);
  }
  std::ranges::sort(verdict.doubtful);
  withdraw(verdict, kDoubtfulReading,
           "This killer cannot be read with confidence." + word_on_total(rules) + " Check the " +
               (named.size() == 1 ? "cage at " : "cages at ") + rules.names_of(named) +
               " first, and correct a sum with --set " + rules.name_of(named.front()) + "=NUMBER:sum.");
}

}  // namespace

void correct_sum(CageReading& cages, const Correction& correction, const Rules& rules) {
  constexpr float kCertain = 50;  // Log odds.
  const Partition partition = possible_partitions(cages, rules.side()).front();
  const Rules corrected = correction.with_sum(with_cages_as_read(rules, partition, cages));
  for (std::size_t index = 0; index < partition.cages.size(); ++index) {
    const SeenCage& cage = partition.cages[index];
    if (!std::ranges::binary_search(cage.cells, correction.cell(rules))) continue;
    const int sum = corrected.cages()[index].sum;
    if (!can_hold(cage, sum, rules.side())) {
      throw Failure("no_such_cell", "--set: as read, the cage at " + rules.names_of(cage.cells) +
                                        " cannot add up to " + std::to_string(sum) + ".");
    }
    CageCell& cell = cages[cage.sum_cell];
    cell.has_sum = kCertain;
    cell.sum = {};
    cell.sum[sum] = 1;
  }
}

Verdict reconcile_killer(const Reading& reading, const PossibleRules& possible,
                         const ReconcileOptions& options) {
  const CageReading& cages = *reading.cages;
  const std::vector<Partition> partitions = possible_partitions(cages, reading.width());
  // Under rules that are not known, a repair that happens to give a solution means nothing.
  ReconcileOptions careful = options;
  careful.repair = options.repair && possible.unexplained.empty();
  const Grid givens = givens_as_read(as_entries(reading, kLeastColour));
  SearchBudget budget{kMostNodes / 3};  // A few times what the hardest killers take.
  std::optional<SettledCages> best;
  for (const Rules& rules : possible.rules) {
    const auto settled = settle_cages(cages, partitions, rules, givens, careful.repair, budget);
    if (settled && (!best || settled->cost < best->cost)) best = settled;
    if (best && best->cost == 0) break;
  }
  if (best && has_made_up_cage(*best, reading)) best.reset();
  const std::optional<Verdict> solved = best ? solve_with(*best, reading, careful) : std::nullopt;
  Verdict verdict =
      solved ? *solved : as_read(reading, with_cages_as_read(possible.likeliest, partitions.front(), cages));
  verdict.sums_are_last = are_sums_last(partitions.front());
  if (solved) {
    const std::vector<Cell> gap =
        options.variant ? std::vector<Cell>() : gap_in(verdict.rules, verdict.givens);
    if (gap.empty()) return verdict;
    verdict.doubtful = gap;
    verdict.solution_count = 0;
    withdraw(verdict, kDoubtfulReading,
             "No cage could be seen at " + verdict.rules.names_of(gap) +
                 ". If there is none, say so with --variant " + to_string(verdict.rules.variant()) + ".");
    return verdict;
  }
  if (possible.unexplained.empty() && !partitions.front().cages.empty()) {
    doubt_the_cages(verdict, partitions.front(), reading);
  } else {
    name_unknown_rules(verdict, possible.unexplained, options);
  }
  return verdict;
}

}  // namespace sudokusnap
