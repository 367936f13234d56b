// The search for the easiest digit. Every step up to some rating is taken at once, round after round, and the
// rating rises only when none is left. Once digits appear, each is traced back to the steps that it needs.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <span>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// A key step may wait for this many others, none of them hard.
constexpr std::size_t kMostPreparations = 2;

// Indices into the steps taken so far, which are in an order that works.
using Route = std::set<int>;

class Derivations {
 public:
  explicit Derivations(const Pencilmarks& start) : start_(start) {}

  void add(Step step) {
    Route route = route_to(step);
    route.insert(static_cast<int>(steps_.size()));
    for (const Candidate mark : steps_.emplace_back(std::move(step)).eliminate) {
      Route& best = route_to_removal_[mark];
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

  [[nodiscard]] std::vector<Step> steps_of(const Route& route, const Step& last) const {
    std::vector<Step> steps;
    for (const int index : route) steps.push_back(steps_[index]);
    steps.push_back(last);
    return steps;
  }

 private:
  // The candidates on the first board that contradict the step's premises.
  [[nodiscard]] std::vector<Candidate> obstacles_to(const Step& step) const {
    std::vector<Candidate> obstacles;
    for (const Premise& premise : step.premises) {
      for (const int index : members(start_.options_left(premise) & ~premise.allowed))
        obstacles.push_back(option_of(premise, index, start_.rules()));
    }
    return obstacles;
  }

  [[nodiscard]] Route route_to(const Step& step) const {
    Route route;
    for (const Candidate obstacle : obstacles_to(step)) route.merge(Route(route_to_removal_.at(obstacle)));
    return route;
  }

  [[nodiscard]] bool works(const Route& route, const Step& last) const {
    std::set<Candidate> removed;
    const auto is_ready = [&](const Step& step) {
      return std::ranges::all_of(obstacles_to(step), [&](Candidate mark) { return removed.contains(mark); });
    };
    for (const int index : route) {
      if (!is_ready(steps_[index])) return false;
      removed.insert(steps_[index].eliminate.begin(), steps_[index].eliminate.end());
    }
    return is_ready(last);
  }

  const Pencilmarks& start_;
  std::vector<Step> steps_;
  std::map<Candidate, Route> route_to_removal_;
};

// For each alternative to a single, a filled cell that rules it out, if there is one. A drawn rule that does
// so is easily missed, so the text states it.
void add_blockers(Step& single, const Pencilmarks& board) {
  for (const Premise& premise : single.premises) {
    for (const int index : members(board.all() & ~premise.allowed)) {
      const Candidate other = option_of(premise, index, board.rules());
      const auto blocks = [&](Cell cell) {
        return board.digits()[cell] == other.digit && board.house_holding({other.cell, cell});
      };
      if (board.digits()[other.cell] != 0 || std::ranges::any_of(single.blockers, blocks)) continue;
      const std::optional<Cell> blocker = board.blocker_of(other);
      if (!blocker) continue;
      single.blockers.push_back(*blocker);
      if (board.rule_between(other.cell, *blocker) != nullptr)
        single.text += fmt::format(" {}.", why_blocked(other, *blocker, board));
    }
  }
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
    easiest = derivations.steps_of(route, step);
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

// Moves the hardest step that needs little preparation as far forward as it can go, and gives its place.
std::size_t lead_with_key(std::vector<Step>& steps, const Pencilmarks& start) {
  Derivations derivations(start);
  int key = 0;
  Route lead;
  for (int index = 0; index < std::ssize(steps); ++index) {
    const Route route = derivations.shortest_route_to(steps[index]);
    const auto is_routine = [&](int earlier) {
      return facts_of(steps[earlier].technique).difficulty <= Difficulty::medium;
    };
    if (steps[index].rating > steps[key].rating && route.size() <= kMostPreparations &&
        std::ranges::all_of(route, is_routine)) {
      key = index;
      lead = route;
    }
    derivations.add(steps[index]);
  }
  lead.insert(key);
  auto place = steps.begin();
  for (const int index : lead) std::rotate(place++, steps.begin() + index, steps.begin() + index + 1);
  return lead.size() - 1;
}

// The search found each step on a board that steps now left out had thinned. On the player's board the same
// pattern may remove more, and so uncover a digit sooner.
std::vector<Step> found_afresh(std::vector<Step> steps, Pencilmarks board) {
  std::vector<Step> fresh;
  for (Step& step : steps) {
    Findings singles;
    find_singles(board, singles);
    if (std::vector<Step> digits = singles.take(); step.place.empty() && !digits.empty())
      step = digits.front();
    std::erase_if(step.eliminate, [&](Candidate mark) { return !board.allows(mark.cell, mark.digit); });
    if (step.eliminate.empty() && step.place.empty()) continue;
    Findings alike(step);
    if (const auto find = facts_of(step.technique).find; find != nullptr && step.place.empty())
      find(board, alike);
    for (Step& other : alike.take()) {
      if (other.eliminate.size() > step.eliminate.size()) step = std::move(other);
    }
    board.apply(fresh.emplace_back(std::move(step)));
    if (!fresh.back().place.empty()) break;
  }
  return fresh;
}

Way polished(std::vector<Step> steps, const Pencilmarks& start) {
  Way way;
  for (std::size_t before = 0; steps.size() > 1 && steps.size() != before;) {
    before = steps.size();
    const std::size_t key = lead_with_key(steps, start);
    steps = found_afresh(std::move(steps), start);
    Derivations derivations(start);
    for (const Step& step : std::span(steps).first(steps.size() - 1)) derivations.add(step);
    steps = derivations.steps_of(derivations.shortest_route_to(steps.back()), steps.back());
    if (steps.size() == before) way.key = key;
  }
  Pencilmarks board = start;
  for (Step& step : steps) board.apply(way.steps.emplace_back(finished(std::move(step), board)));
  add_blockers(way.steps.back(), start);
  return way;
}

}  // namespace

Way way_to_a_digit(const Pencilmarks& start, const Grid& solution) {
  Pencilmarks board = start;
  Derivations derivations(start);
  Way first;
  const double last_rung = facts_of(Technique::trial).rating;
  double ceiling = 0;
  while (true) {
    std::vector<Step> round = steps_up_to(ceiling, board);
    if (round.empty()) {
      const std::optional<Step> easiest =
          ceiling >= last_rung ? last_resort(board, solution) : easiest_step(board, solution);
      if (!easiest) return first;
      if (first.steps.empty()) first.steps = {finished(*easiest, board)};
      const bool was_searched = ceiling >= last_rung || easiest->technique == Technique::trial;
      ceiling = std::max(ceiling, ceiling_for(easiest->rating));
      if (!was_searched) round = steps_up_to(ceiling, board);
      if (round.empty()) round = {*easiest};
    }
    std::vector<Step> way = way_to_easiest_digit(round, derivations);
    if (!way.empty()) return polished(std::move(way), start);
    for (Step& step : round) {
      board.apply(step);
      derivations.add(std::move(step));
    }
  }
}

}  // namespace sudokusnap::techniques
