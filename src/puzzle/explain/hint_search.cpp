// The search for the easiest digit. Every step up to some rating is taken at once, round after round, and the
// rating rises only when none is left. Once digits appear, each is traced back to the steps that it needs.
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// Indices into the steps taken so far, which are in an order that works.
using Route = std::set<int>;

class Derivations {
 public:
  explicit Derivations(const Pencilmarks& start) : start_(start) {}

  void add(Step step) {
    Route route = route_to(step);
    route.insert(static_cast<int>(steps_.size()));
    for (const auto [cell, digit] : steps_.emplace_back(std::move(step)).eliminate) {
      Route& best = route_to_removal_[{cell, digit}];
      if (best.empty() || effort(route) < effort(best)) best = route;
    }
  }

  // The earlier steps that `last` needs, none of which can be left out.
  [[nodiscard]] Route shortest_route_to(const Step& last) const {
    Route route = route_to(last);
    // Leaving out a late step may free an earlier one, but never the other way round.
    for (const int index : std::vector(route.rbegin(), route.rend())) {
      route.erase(index);
      if (!works(route, last)) route.insert(index);
    }
    return route;
  }

  [[nodiscard]] double effort(const Route& route) const {
    return std::accumulate(route.begin(), route.end(), 0.0,
                           [&](double sum, int index) { return sum + steps_[index].rating; });
  }

  [[nodiscard]] std::vector<Step> finished_steps(const Route& route, const Step& last) const {
    Pencilmarks board = start_;
    std::vector<Step> steps;
    for (const int index : route) board.apply(steps.emplace_back(finished(steps_[index], board)));
    steps.push_back(finished(last, board));
    return steps;
  }

 private:
  // The candidates on the first board that contradict the step's premises.
  [[nodiscard]] std::vector<std::pair<Cell, Digit>> obstacles_to(const Step& step) const {
    std::vector<std::pair<Cell, Digit>> obstacles;
    for (const Premise& premise : step.premises) {
      for (const int index : members(start_.options_left(premise) & ~premise.allowed)) {
        const auto [cell, digit] = option_of(premise, index, start_.rules());
        obstacles.emplace_back(cell, digit);
      }
    }
    return obstacles;
  }

  [[nodiscard]] Route route_to(const Step& step) const {
    Route route;
    for (const auto& obstacle : obstacles_to(step)) route.merge(Route(route_to_removal_.at(obstacle)));
    return route;
  }

  [[nodiscard]] bool works(const Route& route, const Step& last) const {
    std::set<std::pair<Cell, Digit>> removed;
    const auto is_ready = [&](const Step& step) {
      return std::ranges::all_of(obstacles_to(step),
                                 [&](const auto& obstacle) { return removed.contains(obstacle); });
    };
    for (const int index : route) {
      if (!is_ready(steps_[index])) return false;
      for (const auto [cell, digit] : steps_[index].eliminate) removed.emplace(cell, digit);
    }
    return is_ready(last);
  }

  const Pencilmarks& start_;
  std::vector<Step> steps_;
  std::map<std::pair<Cell, Digit>, Route> route_to_removal_;
};

// For each alternative to a single, a filled cell that rules it out, if there is one.
std::vector<Cell> blockers_of(const Step& single, const Pencilmarks& board) {
  std::vector<Cell> blockers;
  for (const Premise& premise : single.premises) {
    for (const int index : members(board.all() & ~premise.allowed)) {
      const Candidate other = option_of(premise, index, board.rules());
      const auto blocks = [&](Cell cell) {
        return board.digits()[cell] == other.digit && board.peers(other.cell)[cell];
      };
      if (board.digits()[other.cell] != 0 || std::ranges::any_of(blockers, blocks)) continue;
      const auto blocker = std::ranges::find_if(board.rules().cells(), blocks);
      if (blocker != board.rules().cells().end()) blockers.push_back(*blocker);
    }
  }
  return blockers;
}

// None if no step of the round places a digit.
std::vector<Step> way_to_easiest_digit(const std::vector<Step>& round, const Derivations& derivations) {
  std::vector<Step> easiest;
  double least_effort = 0;
  for (const Step& step : round) {
    if (step.place.empty()) continue;
    const Route route = derivations.shortest_route_to(step);
    const double effort = derivations.effort(route) + step.rating;
    if (!easiest.empty() && effort >= least_effort) continue;
    least_effort = effort;
    easiest = derivations.finished_steps(route, step);
  }
  return easiest;
}

// Among chains and almost locked sets, one that is a little longer is better than several more of them.
double ceiling_for(double rating) {
  constexpr double kFirstRung = 5.5;
  constexpr double kRung = 0.5;
  return rating < kFirstRung ? rating : kRung * std::ceil(rating / kRung);
}

std::vector<Step> steps_up_to(double rating, const Pencilmarks& board) {
  Findings found(rating);
  find_named_steps(board, found);
  return found.take();
}

}  // namespace

std::vector<Step> steps_to_a_digit(const Pencilmarks& start, const Grid& solution) {
  Pencilmarks board = start;
  Derivations derivations(start);
  std::vector<Step> first;
  double ceiling = 0;
  while (true) {
    std::vector<Step> round = steps_up_to(ceiling, board);
    if (round.empty()) {
      const bool is_past_names = ceiling >= facts_of(Technique::trial).rating;
      const std::optional<Step> easiest =
          is_past_names ? trial(board, solution) : easiest_step(board, solution);
      if (!easiest) return first;
      if (first.empty()) first = {finished(*easiest, board)};
      ceiling = std::max(ceiling, ceiling_for(easiest->rating));
      round = easiest->technique == Technique::trial ? std::vector{*easiest} : steps_up_to(ceiling, board);
    }
    std::vector<Step> way = way_to_easiest_digit(round, derivations);
    if (!way.empty()) {
      way.back().blockers = blockers_of(way.back(), start);
      return way;
    }
    for (Step& step : round) {
      board.apply(step);
      derivations.add(std::move(step));
    }
  }
}

}  // namespace sudokusnap::techniques
