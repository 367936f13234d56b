// Cages grow along the surest joins first, as in Kruskal's algorithm. Other partitions come from overruling
// the reading, one doubtful answer at a time.

#include "infer/partitions.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace sudokusnap {
namespace {

// Partitions whose neighbours are tried. A clear reading has no neighbours, and a hopeless one has thousands.
constexpr int kMostExpansions = 24;
constexpr float kOverruled = 100;  // Log odds.

struct Join {
  Cell first;
  Cell second;
  float log_odds;
};

std::vector<Join> joins_of(const CageReading& reading, int side) {
  std::vector<Join> joins;
  for (Cell cell = 0; cell < side * side; ++cell) {
    if (cell % side + 1 < side) joins.push_back({cell, cell + 1, reading[cell].joins_right});
    if (cell / side + 1 < side) joins.push_back({cell, cell + side, reading[cell].joins_below});
  }
  return joins;
}

float cost_of(float log_odds, bool is_so) {
  return std::max(0.F, is_so ? -log_odds : log_odds);
}

// For each cell, the first cell of its cage, or kNoCage.
using Labels = std::vector<Cell>;
constexpr Cell kNoCage = -1;

Labels grow_cages(const CageReading& reading, int side) {
  Labels labels(reading.size());
  std::iota(labels.begin(), labels.end(), 0);
  std::vector<int> sizes(reading.size(), 1);
  std::vector<bool> has_sum;
  for (const CageCell& cell : reading) has_sum.push_back(cell.has_sum > 0);
  std::vector<Join> joins = joins_of(reading, side);
  std::ranges::stable_sort(joins, std::greater{}, &Join::log_odds);
  for (const Join& join : joins) {
    const Cell one = std::min(labels[join.first], labels[join.second]);
    const Cell other = std::max(labels[join.first], labels[join.second]);
    if (one == other || (has_sum[one] && has_sum[other]) || sizes[one] + sizes[other] > side) continue;
    // A cage without a sum is less likely than a join that was missed.
    const auto needs_a_sum = [&](Cell cage) { return !has_sum[cage] && reading[cage].is_caged > 0; };
    const bool is_forced = (needs_a_sum(one) && has_sum[other]) || (needs_a_sum(other) && has_sum[one]);
    if (join.log_odds <= 0 && (!is_forced || join.log_odds <= -kOverruled)) continue;
    std::ranges::replace(labels, other, one);
    sizes[one] += sizes[other];
    has_sum[one] = has_sum[one] || has_sum[other];
  }
  for (Cell& label : labels) {
    if (!has_sum[label] && sizes[label] == 1 && reading[label].is_caged <= 0) label = kNoCage;
  }
  return labels;
}

Partition priced(const Labels& labels, const CageReading& reading, int side) {
  Partition partition;
  std::map<Cell, std::vector<Cell>> cages;
  for (Cell cell = 0; cell < side * side; ++cell) {
    if (labels[cell] != kNoCage) cages[labels[cell]].push_back(cell);
    partition.cost += cost_of(reading[cell].is_caged, labels[cell] != kNoCage);
    partition.cost += cost_of(reading[cell].has_sum, false);
  }
  for (const auto& [label, cells] : cages) {
    const Cell sum_cell =
        *std::ranges::max_element(cells, {}, [&](Cell cell) { return reading[cell].has_sum; });
    partition.cost -= reading[sum_cell].has_sum;
    partition.cages.push_back({0, cells});
  }
  for (const Join& join : joins_of(reading, side)) {
    partition.cost +=
        cost_of(join.log_odds, labels[join.first] != kNoCage && labels[join.first] == labels[join.second]);
  }
  return partition;
}

// Visits the reading with each of its doubtful answers turned round in turn.
template <typename Visit>
void visit_neighbours(CageReading reading, float most_doubt, const Visit& visit) {
  for (CageCell& cell : reading) {
    for (float* answer : {&cell.joins_right, &cell.joins_below, &cell.is_caged, &cell.has_sum}) {
      const float as_read = *answer;
      if (std::abs(as_read) >= most_doubt) continue;
      *answer = as_read > 0 ? -kOverruled : kOverruled;
      visit(reading);
      *answer = as_read;
    }
  }
}

}  // namespace

std::vector<Partition> likeliest_partitions(const CageReading& reading, int side, float spread) {
  std::vector<Partition> partitions;
  std::set<Labels> known;
  std::multimap<float, CageReading> to_expand;
  float least = INFINITY;
  const auto add = [&](const CageReading& overruled) {
    const Labels labels = grow_cages(overruled, side);
    if (!known.insert(labels).second) return;
    const float cost = partitions.emplace_back(priced(labels, reading, side)).cost;
    least = std::min(least, cost);
    to_expand.emplace(cost, overruled);
    if (std::ssize(to_expand) > kMostExpansions) to_expand.erase(std::prev(to_expand.end()));
  };
  add(reading);
  for (int count = 0; count < kMostExpansions && !to_expand.empty(); ++count) {
    const auto next = to_expand.extract(to_expand.begin());
    const float left = least + spread - next.key();
    if (left <= 0) break;
    visit_neighbours(next.mapped(), left, add);
  }
  std::erase_if(partitions, [&](const Partition& each) { return each.cost >= least + spread; });
  std::ranges::stable_sort(partitions, {}, &Partition::cost);
  return partitions;
}

}  // namespace sudokusnap
