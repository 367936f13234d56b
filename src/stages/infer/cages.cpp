// Most readings fall to the bounds on a cage's sum or to the grid's total, and never reach the solver.
#include "infer/cages.hpp"

#include <cmath>
#include <numeric>

namespace sudokusnap {
namespace {

// Nats. A picture whose outlines go against the network by more is not what it was trained on.
constexpr float kMostPartitionCost = 20;
constexpr std::size_t kMostCandidates = 400;
constexpr int kMostSteps = 50'000;
constexpr float kPlainSum = 0.95F;  // If its cage cannot hold it, the outline is as likely to be wrong.

Rules with_cages(const Rules& houses, std::vector<Cage> cages) {
  Layout layout = houses.layout();
  layout.cages = std::move(cages);
  return Rules(std::move(layout));
}

// Gives one partition's cages each set of sums that costs less than `most`.
struct SumLister {
  std::vector<Cage> cages;
  std::vector<const std::vector<PricedSum>*> choices;  // For each cage.
  std::optional<int> total;                            // Of the sums, if the cages cover the grid.
  float most;
  int& steps;

  template <typename Report>
  void extend(std::size_t next, float spent, int sum_so_far, const Report& report) {
    if (next == cages.size()) {
      if (++steps > kMostSteps) throw SearchTooLong();
      if (!total || sum_so_far == total) report(cages, spent);
      return;
    }
    for (const auto [sum, cost] : *choices[next]) {
      const float more = cost - choices[next]->front().cost;
      if (spent + more >= most) break;
      cages[next].sum = sum;
      extend(next + 1, spent + more, sum_so_far + sum, report);
    }
  }
};

}  // namespace

CageCandidates::CageCandidates(const Evidence& evidence, float most_cost)
    : evidence_(evidence), partitions_(likeliest_partitions(*evidence.cages, evidence.width(), most_cost)) {}

const std::vector<PricedSum>& CageCandidates::sums_for(const Cage& cage) const {
  const Cell cell = sum_cell_of(cage, *evidence_.cages);
  std::vector<PricedSum>& sums = sums_[{cell, cage.cells.size()}];
  if (!sums.empty()) return sums;
  const SumOdds& odds = (*evidence_.cages)[cell].sum;
  const float best = std::ranges::max(odds);
  for (int sum = 1; sum <= kLargestSum; ++sum) {
    if (can_hold(cage, sum, evidence_.width()))
      sums.push_back({sum, best > 0 ? std::log(best / odds[sum]) : 0});
  }
  std::ranges::stable_sort(sums, {}, &PricedSum::cost);
  return sums;
}

Rules CageCandidates::as_read(const Rules& houses) const {
  std::vector<Cage> cages = partitions_.front().cages;
  for (Cage& cage : cages) cage.sum = sums_for(cage).front().sum;
  return with_cages(houses, std::move(cages));
}

std::vector<PossibleRules> CageCandidates::between(float least, float most,
                                                   const PossibleRules& houses) const {
  const int side = houses.rules.side();
  std::vector<PossibleRules> candidates;
  int steps = 0;
  for (const Partition& partition : partitions_) {
    float spent = houses.cost + partition.cost - partitions_.front().cost;
    if (spent >= most || partitions_.front().cost > kMostPartitionCost) break;
    if (partition.cages.empty()) continue;
    SumLister lister{.cages = partition.cages, .most = most, .steps = steps};
    int cells = 0;
    for (const Cage& cage : partition.cages) {
      // With what every cage must cost paid first, no reading is begun that cannot be finished.
      spent += lister.choices.emplace_back(&sums_for(cage))->front().cost;
      cells += static_cast<int>(cage.cells.size());
    }
    if (cells == side * side) lister.total = cells * (side + 1) / 2;
    lister.extend(0, spent, 0, [&](const std::vector<Cage>& cages, float cost) {
      if (cost < least) return;
      if (candidates.size() == kMostCandidates) throw SearchTooLong();
      const Rules rules = with_cages(houses.rules, cages);
      candidates.push_back({rules, cost, houses.is_legible && is_legible(rules)});
    });
  }
  std::ranges::stable_sort(candidates, {}, &PossibleRules::cost);
  return candidates;
}

// The total can give a sum that was not seen, but cannot say that it is one cage's and not two. Under a pen,
// several cages pass for one in just that way.
bool CageCandidates::is_legible(const Rules& rules) const {
  return std::ranges::none_of(rules.cages(), [&](const Cage& cage) {
    const Cell with_sum = sum_cell_of(cage, *evidence_.cages);
    const SumOdds& odds = (*evidence_.cages)[with_sum].sum;
    const int read = likeliest_sum(odds);
    if (odds[read] >= kPlainSum && !can_hold(cage, read, rules.side())) return true;
    const auto may_hide_a_sum = [&](Cell cell) {
      return std::abs((*evidence_.cages)[cell].has_sum) < kMargin ||
             (cell != with_sum && evidence_.cells[cell].is_covered());
    };
    return read == 0 || (read != cage.sum && std::ranges::any_of(cage.cells, may_hide_a_sum));
  });
}

bool can_hold(const Cage& cage, int sum, int side) {
  const auto size = static_cast<int>(cage.cells.size());
  return size * (size + 1) / 2 <= sum && sum <= size * (2 * side - size + 1) / 2;
}

Cell sum_cell_of(const Cage& cage, const CageReading& reading) {
  return std::ranges::max(cage.cells, {}, [&](Cell cell) { return reading[cell].has_sum; });
}

int likeliest_sum(const SumOdds& odds) {
  return static_cast<int>(std::ranges::max_element(odds) - odds.begin());
}

std::vector<Cell> gap_in_cages(const Rules& rules, const Evidence& evidence) {
  constexpr int kCellsForEachInAGap = 5;
  std::vector<Cell> cells = rules.cells();
  for (const Cage& cage : rules.cages()) {
    for (const Cell cell : cage.cells) std::erase(cells, cell);
  }
  std::erase_if(cells, [&](Cell cell) {
    return evidence.cells[cell].likeliest() != 0 && evidence.cells[cell].given >= 0.5F;
  });
  if (rules.cages().empty()) return {};
  if (kCellsForEachInAGap * std::ssize(cells) > rules.cell_count()) {
    std::erase_if(
        cells, [&](Cell cell) { return !evidence.cages || (*evidence.cages)[cell].is_caged < kHintOfACage; });
  }
  return cells;
}

}  // namespace sudokusnap
