// Finds the cages and sums that a reading favours most, among those that make a proper puzzle.
#pragma once

#include <optional>
#include <vector>

#include "board/verdict.hpp"
#include "reconcile/partitions.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {

// The partitions that are worth a search.
std::vector<Partition> possible_partitions(const CageReading& reading, int side);

bool can_hold(const SeenCage& cage, int sum, int side);

// By the reader alone. 0 for a sum that was not read.
int likeliest_sum(const SumOdds& odds);

// With the likeliest sum that each cage can hold, whether or not they have a solution.
Rules with_cages_as_read(const Rules& rules, const Partition& partition, const CageReading& reading);

struct SettledCages {
  Rules rules;
  std::vector<Repair> repairs;
  std::vector<Cell> doubtful;  // The first cell of each cage whose sum is worth a second look.
  double confidence = 1;
  float cost = 0;  // Nats by which they go against the reading.
};

// Nothing unless one set of cages is far likelier than any other, and asks little of the reading.
std::optional<SettledCages> settle_cages(const CageReading& reading, const std::vector<Partition>& partitions,
                                         const Rules& rules, const Grid& givens, bool may_repair,
                                         SearchBudget& budget);

}  // namespace sudokusnap
