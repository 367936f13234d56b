#include "solver/constraints.hpp"

#include <algorithm>
#include <bitset>
#include <list>
#include <utility>

namespace sudokusnap::general {
namespace {

// A list of puzzles or a picture's readings may go back and forth between a few rules.
constexpr std::size_t kRulesRemembered = 4;

using CellSet = std::bitset<std::size_t{kLargestWidth} * kLargestWidth>;

CellSet set_of(const std::vector<Cell>& cells) {
  CellSet set;
  for (const Cell cell : cells) set[cell] = true;
  return set;
}

std::vector<Cell> without(std::vector<Cell> cells, const CellSet& unwanted) {
  std::erase_if(cells, [&](Cell cell) { return unwanted[cell]; });
  return cells;
}

std::vector<std::vector<Cell>> peers_under(const Rules& rules) {
  std::vector<const Cage*> cage_of(rules.cell_count());
  for (const Cage& cage : rules.cages()) {
    for (const Cell cell : cage.cells) cage_of[cell] = &cage;
  }
  std::vector<std::vector<Cell>> peers(rules.cell_count());
  std::vector<Cell> last_peer_of(rules.cell_count(), -1);
  for (const Cell cell : rules.cells()) {
    const auto add = [&](const std::vector<Cell>& group) {
      for (const Cell other : group) {
        if (std::exchange(last_peer_of[other], cell) != cell && other != cell) peers[cell].push_back(other);
      }
    };
    peers[cell].reserve((rules.houses_of(cell).size() + 1) * rules.side());
    for (const int house : rules.houses_of(cell)) add(rules.houses()[house].cells);
    if (cage_of[cell] != nullptr) add(cage_of[cell]->cells);
  }
  return peers;
}

bool all_differ(const std::vector<Cell>& cells, const Constraints& constraints) {
  const CellSet set = set_of(cells);
  return std::ssize(cells) <= constraints.rules.side() && std::ranges::all_of(cells, [&](Cell cell) {
           return std::ranges::count_if(constraints.peers[cell], [&](Cell peer) { return set[peer]; }) ==
                  std::ssize(cells) - 1;
         });
}

void add_cage(Constraints& constraints, const std::vector<Cell>& cells, int sum) {
  const Rules& rules = constraints.rules;
  CageConstraint cage{cells, combinations(rules.side(), static_cast<int>(cells.size()), sum)};
  const auto twin = std::ranges::find(constraints.cages, cells, &CageConstraint::cells);
  const bool is_known = twin != constraints.cages.end();
  if (cage.combinations.empty() || (is_known && twin->combinations.data() != cage.combinations.data())) {
    constraints.is_contradictory = true;
  } else if (cells.size() == 1) {
    constraints.candidates[cells.front()] &= only(sum);
    constraints.is_contradictory |= constraints.candidates[cells.front()] == 0;
  } else if (!is_known) {
    std::vector<int> shared(rules.houses().size());
    for (const Cell cell : cells) {
      for (const int house : rules.houses_of(cell)) {
        if (++shared[house] != 2) continue;
        const std::vector<Cell>& of_house = rules.houses()[house].cells;
        cage.intersections.push_back({without(cells, set_of(of_house)), without(of_house, set_of(cells))});
      }
    }
    constraints.cages.push_back(std::move(cage));
  }
}

std::vector<ConstraintSet> watchers_of(const Constraints& constraints) {
  std::vector<ConstraintSet> watchers(constraints.rules.cell_count());
  int index = 0;
  const auto watch = [&](const std::vector<Cell>& cells) {
    for (const Cell cell : cells) watchers[cell][index / 64] |= std::uint64_t{1} << index % 64;
  };
  for (const House& house : constraints.rules.houses()) {
    watch(house.cells);
    ++index;
  }
  for (const CageConstraint& cage : constraints.cages) {
    watch(cage.cells);
    ++index;
  }
  for (const Equation& equation : constraints.equations) {
    watch(equation.added);
    watch(equation.subtracted);
    ++index;
  }
  return watchers;
}

}  // namespace

Constraints::Constraints(const Rules& given)
    : rules(given), candidates(given.cell_count(), only(1)), peers(peers_under(given)) {
  for (const Cell cell : rules.cells()) candidates[cell] = up_to(rules.side());
  for (const Cage& cage : rules.cages()) add_cage(*this, cage.cells, cage.sum);
  if (is_contradictory) return;  // A sum out of reach could also overflow those of the houses.
  for (Equation& equation : house_sums(rules)) {
    if (rules.houses().size() + cages.size() + equations.size() >= kMostConstraints) break;
    if (equation.subtracted.empty() && all_differ(equation.added, *this)) {
      add_cage(*this, equation.added, equation.total);
    } else {
      equations.push_back(std::move(equation));
    }
  }
  watchers = watchers_of(*this);
}

const Constraints& constraints_for(const Rules& rules) {
  thread_local std::list<Constraints> recent;  // The latest first.
  const auto found = std::ranges::find_if(recent, [&](const Constraints& each) {
    return &each.rules.layout() == &rules.layout() || each.rules == rules;
  });
  if (found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
  } else {
    recent.emplace_front(rules);
    if (recent.size() > kRulesRemembered) recent.pop_back();
  }
  return recent.front();
}

}  // namespace sudokusnap::general
