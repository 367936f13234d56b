// Branch and bound over readings. Cells are settled from the surest to the most doubtful, and the solver is
// asked after each: no solution closes the branch, and one solution stands for every reading below it.

#include "reconcile/search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

namespace sudokusnap {
namespace {

constexpr float kInfinite = std::numeric_limits<float>::infinity();
// Nats. A cell that prefers no digit by more than this is left to the solver.
constexpr float kIndifferent = 0.2F;
// Nats added to the bound in each round, so that likely readings are tried before the budget is spent.
constexpr float kDeepening = 3;
// Nats charged to a solution whose reading has others too. Published puzzles have one, so such a reading is
// far less likely than its digits alone suggest.
constexpr float kNotUnique = 2.5F;
// With as many clues as a large grid has, a reading with one solution is hardly ever an accident.
constexpr float kNotUniqueWhenLarge = 4.5F;

struct Choice {
  Cell cell;
  std::vector<Digit> digits;  // Cheapest first.
  float second_cost;
};

class Search {
 public:
  Search(const Costs& costs, const Rules& rules, Engine engine, const SearchLimits& limits)
      : costs_(costs), rules_(rules), engine_(engine), limits_(limits), calls_left_(limits.solver_calls) {
    for (const Cell cell : rules.cells()) {
      Choice choice{cell, std::vector<Digit>(rules.side()), 0};
      std::iota(choice.digits.begin(), choice.digits.end(), Digit{1});
      std::ranges::stable_sort(choice.digits, {}, [&](Digit digit) { return costs[cell][digit]; });
      choice.second_cost = costs[cell][choice.digits[1]];
      if (costs[cell][choice.digits.back()] > kIndifferent) choices_.push_back(choice);
    }
    std::ranges::stable_sort(choices_, std::greater{}, &Choice::second_cost);
  }

  std::optional<LikeliestSolution> run() {
    for (round_bound_ = limits_.lead_needed;; round_bound_ += kDeepening) {
      descend(Grid(rules_.width()), 0, 0);
      if (calls_left_ <= 0 || round_bound_ >= useful_bound()) break;
    }
    if (best_cost_ > limits_.most_cost) return std::nullopt;
    const float lead = calls_left_ > 0 ? std::min(rival_cost_ - best_cost_, limits_.lead_needed) : 0;
    return LikeliestSolution{best_, best_cost_, lead};
  }

 private:
  // A solution dearer than this could change nothing.
  [[nodiscard]] float useful_bound() const {
    return best_cost_ > limits_.most_cost ? limits_.most_cost
                                          : std::min(rival_cost_, best_cost_ + limits_.lead_needed);
  }

  [[nodiscard]] float bound() const { return std::min(round_bound_, useful_bound()); }

  void consider(const Grid& solution, float cost) {
    for (const Choice& choice : choices_) cost += costs_[choice.cell][solution[choice.cell]];
    if (solution != best_) rival_cost_ = std::min(rival_cost_, std::max(cost, best_cost_));
    if (cost < best_cost_) {
      best_ = solution;
      best_cost_ = cost;
    }
  }

  void descend(Grid grid, std::size_t next, float spent) {
    for (; next < choices_.size() && spent + choices_[next].second_cost >= bound(); ++next) {
      grid[choices_[next].cell] = choices_[next].digits.front();
    }
    if (--calls_left_ <= 0) return;
    const std::vector<Grid> solutions = find_solutions(grid, rules_, 2, engine_, &budget_);
    const float not_unique = rules_.width() > kClassicSide ? kNotUniqueWhenLarge : kNotUnique;
    for (const Grid& solution : solutions) consider(solution, solutions.size() == 1 ? 0 : not_unique);
    if (solutions.size() < 2 || next == choices_.size()) return;

    const Choice& choice = choices_[next];
    for (const Digit digit : choice.digits) {
      const float cost = spent + costs_[choice.cell][digit];
      if (cost >= bound()) break;
      grid[choice.cell] = digit;
      descend(grid, next + 1, cost);
    }
  }

  const Costs& costs_;
  const Rules& rules_;
  Engine engine_;
  SearchLimits limits_;
  int calls_left_;
  SearchBudget budget_ = budget_for_reading(rules_);
  std::vector<Choice> choices_;
  float round_bound_ = 0;
  Grid best_;
  float best_cost_ = kInfinite;
  float rival_cost_ = kInfinite;
};

}  // namespace

SearchBudget budget_for_reading(const Rules& rules) {
  // A few times what the hardest killers take, and twice what the hardest reading of a large grid does.
  return {rules.cages().empty() ? kMostNodes / 12 : kMostNodes / 3};
}

std::optional<LikeliestSolution> find_likeliest(const Costs& costs, const Rules& rules, Engine engine,
                                                const SearchLimits& limits) {
  try {
    return Search(costs, rules, engine, limits).run();
  } catch (const SearchTooLong&) {
    return std::nullopt;
  }
}

}  // namespace sudokusnap
