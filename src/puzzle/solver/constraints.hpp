// Rules in the form that the general solver works on. Made once for each Rules, and never changed.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/rules.hpp"
#include "solver/combinations.hpp"
#include "solver/house_sums.hpp"

namespace sudokusnap::general {

// A samurai has 131 houses, and a 16×16 killer up to 50 and 128 cages of several cells. The longest house
// sums are left out if they do not fit.
inline constexpr int kMostConstraints = 256;

// A bit for each constraint: the houses, then the cages, then the equations.
using ConstraintSet = std::array<std::uint64_t, kMostConstraints / 64>;

// A house that holds several cells of a cage.
struct Intersection {
  std::vector<Cell> rest_of_cage;
  std::vector<Cell> rest_of_house;
};

// One of the puzzle's cages, or innies or outies that all differ.
struct CageConstraint {
  std::vector<Cell> cells;
  std::span<const CombinationBlock> combinations;
  std::vector<Intersection> intersections;
};

struct Constraints {
  explicit Constraints(const Rules& rules);

  Rules rules;
  bool is_contradictory = false;         // Whatever the givens are.
  std::vector<DigitSet> candidates;      // For each cell, before any given. Unused cells hold the digit 1.
  std::vector<std::vector<Cell>> peers;  // For each cell, the others in its houses and its cage.
  std::vector<CageConstraint> cages;
  std::vector<Equation> equations;
  std::vector<ConstraintSet> watchers;  // For each cell, the constraints to revise when it changes.
};

// Remembers the last few that this thread asked for. The result is good until the thread's next call.
const Constraints& constraints_for(const Rules& rules);

}  // namespace sudokusnap::general
