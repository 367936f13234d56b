// Readings are listed from the likeliest down. Most fall to the bounds on a cage's sum or to the grid's
// total, and the solver tries the rest.

#include "reconcile/cage_search.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace sudokusnap {
namespace {

// All in nats. The answer may cost this much more than the first reading, and must lead every other by this.
constexpr float kMostCost = 7;
constexpr float kLeadNeeded = 5;
// Published puzzles have one solution, so a reading with several is less likely than its sums alone suggest.
constexpr float kNotUnique = 2.5F;
// For cages that have a solution only without the givens: if that one is unique, they were perhaps entries.
constexpr float kWithoutGivens = 2;
constexpr float kOpenWithoutGivens = 5;
// A picture whose cages go against the network by more than this is not what it was trained on.
constexpr float kMostPartitionCost = 20;

// More readings than this within reach of the best, and none can be trusted.
constexpr std::size_t kMostCandidates = 400;
constexpr int kMostSteps = 50'000;
constexpr int kNodesToPrepare = 300;  // The solver's work on new cages, before its search.
constexpr float kDoubtfulSum = 0.9F;

struct PricedSum {
  int sum;
  float cost;
};

// Those that the cage can hold, cheapest first.
std::vector<PricedSum> sums_for(const SeenCage& cage, const CageReading& reading, int side) {
  const SumOdds& odds = reading[cage.sum_cell].sum;
  const float best = std::ranges::max(odds);
  std::vector<PricedSum> sums;
  for (int sum = 1; sum <= kLargestSum; ++sum) {
    if (can_hold(cage, sum, side)) sums.push_back({sum, best > 0 ? std::log(best / odds[sum]) : 0});
  }
  std::ranges::stable_sort(sums, {}, &PricedSum::cost);
  return sums;
}

Rules with_cages(const Rules& rules, const Partition& partition, const std::vector<int>& sums) {
  Layout layout = rules.layout();
  for (std::size_t index = 0; index < sums.size(); ++index)
    layout.cages.push_back({sums[index], partition.cages[index].cells});
  return Rules(layout);
}

struct Candidate {
  const Partition* partition;
  std::vector<int> sums;
  float cost;
};

class CandidateLister {
 public:
  CandidateLister(const CageReading& reading, int side, float bound)
      : reading_(reading), side_(side), bound_(bound) {}

  // Cheapest first. Nothing if there are too many.
  std::optional<std::vector<Candidate>> list(const std::vector<Partition>& partitions) {
    for (const Partition& partition : partitions) {
      if (partition.cost - partitions.front().cost >= bound_) break;
      choices_.clear();
      std::size_t cells = 0;
      for (const SeenCage& cage : partition.cages) {
        std::vector<PricedSum>& sums = sums_by_cell_and_size_[{cage.sum_cell, cage.cells.size()}];
        if (sums.empty()) sums = sums_for(cage, reading_, side_);
        choices_.push_back(sums);
        cells += cage.cells.size();
      }
      total_ = cells == reading_.size() ? std::optional(side_ * side_ * (side_ + 1) / 2) : std::nullopt;
      Candidate start{&partition, {}, partition.cost - partitions.front().cost};
      // With what every cage must cost paid first, no reading is begun that cannot be finished.
      for (std::vector<PricedSum>& sums : choices_) {
        const float least = sums.front().cost;
        start.cost += least;
        for (PricedSum& each : sums) each.cost -= least;
      }
      if (!partition.cages.empty() && !extend(start)) return std::nullopt;
    }
    std::ranges::stable_sort(candidates_, {}, &Candidate::cost);
    return std::move(candidates_);
  }

 private:
  bool extend(Candidate& begun) {
    if (begun.sums.size() == choices_.size()) {
      if (!total_ || std::reduce(begun.sums.begin(), begun.sums.end()) == total_)
        candidates_.push_back(begun);
      return ++steps_ < kMostSteps && candidates_.size() <= kMostCandidates;
    }
    const float spent = begun.cost;
    for (const auto [sum, cost] : choices_[begun.sums.size()]) {
      if (spent + cost >= bound_) break;
      begun.sums.push_back(sum);
      begun.cost = spent + cost;
      if (!extend(begun)) return false;
      begun.sums.pop_back();
    }
    return true;
  }

  const CageReading& reading_;
  int side_;
  float bound_;
  std::map<std::pair<Cell, std::size_t>, std::vector<PricedSum>> sums_by_cell_and_size_;
  std::vector<std::vector<PricedSum>> choices_;  // For each cage of the partition in hand.
  std::optional<int> total_;                     // Of its sums, if it covers the grid.
  std::vector<Candidate> candidates_;
  int steps_ = 0;
};

// What the rules add to a reading's cost: infinite if it has no solution. Throws SearchTooLong.
class PuzzleCosts {
 public:
  PuzzleCosts(const Rules& rules, const Grid& givens, SearchBudget& budget)
      : rules_(rules), givens_(givens), budget_(budget) {}

  float of(const Candidate& candidate) {
    const auto [place, is_new] = known_.try_emplace({candidate.partition, candidate.sums});
    if (is_new) place->second = solve(with_cages(rules_, *candidate.partition, candidate.sums));
    return place->second;
  }

 private:
  float solve(const Rules& rules) {
    const auto count = [&](const Grid& grid) {
      return find_solutions(grid, rules, 2, Engine::fast, &budget_).size();
    };
    budget_.nodes -= kNodesToPrepare;
    if (const std::size_t solutions = count(givens_); solutions > 0) return solutions == 1 ? 0 : kNotUnique;
    const std::size_t without = givens_.is_blank() ? 0 : count(Grid(givens_.width()));
    return without == 0 ? INFINITY : without == 1 ? kWithoutGivens : kOpenWithoutGivens;
  }

  const Rules& rules_;
  const Grid& givens_;
  SearchBudget& budget_;
  std::map<std::pair<const Partition*, std::vector<int>>, float> known_;
};

SettledCages described(const Candidate& candidate, const CageReading& reading, const Rules& rules) {
  SettledCages settled{.rules = with_cages(rules, *candidate.partition, candidate.sums),
                       .cost = candidate.cost};
  for (std::size_t index = 0; index < candidate.sums.size(); ++index) {
    const SeenCage& cage = candidate.partition->cages[index];
    const SumOdds& odds = reading[cage.sum_cell].sum;
    const int used = candidate.sums[index];
    if (used != likeliest_sum(odds)) {
      settled.repairs.push_back(
          {cage.cells.front(), static_cast<Digit>(likeliest_sum(odds)), static_cast<Digit>(used), true});
    } else if (odds[used] < kDoubtfulSum) {
      settled.doubtful.push_back(cage.cells.front());
    }
  }
  return settled;
}

struct Ranking {
  const Candidate* best = nullptr;
  float best_cost = INFINITY;
  float rival_cost = INFINITY;
};

// Throws SearchTooLong.
Ranking rank(const std::vector<Candidate>& candidates, PuzzleCosts& costs) {
  Ranking ranking;
  for (const Candidate& candidate : candidates) {
    const bool could_win = candidate.cost < std::min(ranking.best_cost, kMostCost);
    const bool could_rival = ranking.best_cost <= kMostCost &&
                             candidate.cost < std::min(ranking.rival_cost, ranking.best_cost + kLeadNeeded);
    if (!could_win && !could_rival) break;
    const float cost = candidate.cost + costs.of(candidate);
    ranking.rival_cost = std::min(ranking.rival_cost, std::max(cost, ranking.best_cost));
    if (cost < ranking.best_cost) ranking = {&candidate, cost, ranking.rival_cost};
  }
  return ranking;
}

}  // namespace

std::vector<Partition> possible_partitions(const CageReading& reading, int side) {
  return likeliest_partitions(reading, side, kMostCost + kLeadNeeded);
}

bool can_hold(const SeenCage& cage, int sum, int side) {
  const auto size = static_cast<int>(cage.cells.size());
  return size * (size + 1) / 2 <= sum && sum <= size * (2 * side - size + 1) / 2;
}

int likeliest_sum(const SumOdds& odds) {
  return static_cast<int>(std::ranges::max_element(odds) - odds.begin());
}

Rules with_cages_as_read(const Rules& rules, const Partition& partition, const CageReading& reading) {
  std::vector<int> sums;
  sums.reserve(partition.cages.size());
  for (const SeenCage& cage : partition.cages)
    sums.push_back(sums_for(cage, reading, rules.side()).front().sum);
  return with_cages(rules, partition, sums);
}

std::optional<SettledCages> settle_cages(const CageReading& reading, const std::vector<Partition>& partitions,
                                         const Rules& rules, const Grid& givens, bool may_repair,
                                         SearchBudget& budget) {
  if (partitions.front().cost > kMostPartitionCost) return std::nullopt;
  PuzzleCosts costs(rules, givens, budget);
  // A clear reading is settled by the first, short list.
  for (const float bound : {kLeadNeeded + 1, kLeadNeeded + 4, kLeadNeeded + kMostCost}) {
    const auto candidates = CandidateLister(reading, rules.side(), bound).list(partitions);
    if (!candidates) break;
    Ranking ranking;
    try {
      ranking = rank(*candidates, costs);
    } catch (const SearchTooLong&) {
      break;
    }
    if (ranking.best_cost + kLeadNeeded > bound) continue;
    const float lead = ranking.rival_cost - ranking.best_cost;
    if (lead < kLeadNeeded || (!may_repair && ranking.best->cost > 0)) break;
    SettledCages settled = described(*ranking.best, reading, rules);
    // The total gives a sum that was not seen at all, but cannot say that it is one cage's and not two.
    if (std::ranges::count(settled.repairs, 0, &Repair::read) > 0) break;
    settled.confidence = 1 / (1 + std::exp(-std::min(lead, kLeadNeeded + kMostCost - ranking.best_cost)));
    return settled;
  }
  return std::nullopt;
}

}  // namespace sudokusnap
