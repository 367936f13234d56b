// The cages and sums that a reading of them may stand for.
#pragma once

#include <map>
#include <vector>

#include "infer/layouts.hpp"
#include "infer/partitions.hpp"

namespace sudokusnap {

struct PricedSum {
  int sum;
  float cost;
};

class CageCandidates {
 public:
  // None will be asked for that costs more than `most_cost`.
  CageCandidates(const Evidence& evidence, float most_cost);

  // The likeliest outlines with the likeliest sums that they can hold, whether or not those have a solution.
  [[nodiscard]] Rules as_read(const Rules& houses) const;

  // Those that cost from `least` up to `most`, with the cost of the houses. Throws SearchTooLong if there are
  // more than could be solved.
  [[nodiscard]] std::vector<PossibleRules> between(float least, float most,
                                                   const PossibleRules& houses) const;

 private:
  // Those that the cage can hold, cheapest first.
  [[nodiscard]] const std::vector<PricedSum>& sums_for(const Cage& cage) const;
  [[nodiscard]] bool is_legible(const Rules& rules) const;

  const Evidence& evidence_;
  std::vector<Partition> partitions_;
  // By the sum's cell and the cage's size, since most partitions differ in only a cage or two.
  mutable std::map<std::pair<Cell, std::size_t>, std::vector<PricedSum>> sums_;
};

bool can_hold(const Cage& cage, int sum, int side);
// The cell in which the cage's sum is written.
Cell sum_cell_of(const Cage& cage, const CageReading& reading);
// By the reader alone. 0 for a sum that was not read.
int likeliest_sum(const SumOdds& odds);

// Empty cells in no cage, if they are few. A puzzle that means to leave some out leaves many, so glare has
// probably wiped out their cages. Among many, those with a hint of a cage: the network's answers about one
// faint cage err together, so they weigh no more than one.
std::vector<Cell> gap_in_cages(const Rules& rules, const Evidence& evidence);

}  // namespace sudokusnap
