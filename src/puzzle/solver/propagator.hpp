// Rules out candidates until no constraint has more to say.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "solver/constraints.hpp"

namespace sudokusnap::general {

// A board is a set of candidates for each cell. Every bool that is returned here is false on a contradiction.
class Propagator {
 public:
  explicit Propagator(const Constraints& constraints);

  // Revises every constraint. No cell may be without a candidate.
  bool start(DigitSet* board);
  // Keeps only `digits` in one cell, on a board that an earlier call left without a contradiction.
  bool assume(DigitSet* board, Cell cell, DigitSet digits);

  // The cells, in two parts, of the constraint that found the last contradiction.
  [[nodiscard]] const std::array<std::span<const Cell>, 2>& conflict() const { return conflict_; }
  // How many constraints have been revised since this was last asked.
  int take_revisions() { return std::exchange(revisions_, 0); }

 private:
  void wake_watchers_of(Cell cell);
  bool keep(Cell cell, DigitSet digits);
  bool remove(std::span<const Cell> cells, DigitSet digits);
  bool clear_peers_of_solved_cells();
  bool run();
  bool revise(int constraint);
  bool place_hidden_singles(std::span<const Cell> cells, DigitSet required);
  bool revise_cage(const CageConstraint& cage);
  bool revise_equation(const Equation& equation);

  const Constraints& constraints_;
  DigitSet all_digits_;
  DigitSet* board_ = nullptr;
  std::vector<Cell> solved_;  // Cells whose digit has yet to leave their peers.
  ConstraintSet pending_{};
  std::array<std::span<const Cell>, 2> conflict_;
  Cell emptied_ = 0;  // The last cell to run out of candidates.
  int revisions_ = 0;
};

}  // namespace sudokusnap::general
