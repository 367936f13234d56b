#include "solver/propagator.hpp"

#include <algorithm>
#include <bit>

namespace sudokusnap::general {
namespace {

// A cell lies in a cage and up to six houses: a row, a column, a region, two diagonals and a window.
constexpr int kMostPeers = 7 * kLargestSide;
// Each takes two of a cage's cells: up to 8 rows, 8 columns, 8 regions, 2 diagonals and 4 windows.
constexpr int kMostIntersections = 30;

DigitSet in_any_of(std::span<const Cell> cells, const DigitSet* board) {
  DigitSet digits = 0;
  for (const Cell cell : cells) digits |= board[cell];
  return digits;
}

// Nothing for a solved cell.
DigitSet if_open(DigitSet digits) {
  return digits & -static_cast<int>(has_several(digits));
}

}  // namespace

Propagator::Propagator(const Constraints& constraints)
    : constraints_(constraints), all_digits_(up_to(constraints.rules.side())) {
  solved_.reserve(constraints.candidates.size());
}

inline void Propagator::wake_watchers_of(Cell cell) {
  const ConstraintSet watchers = constraints_.watchers[cell];
  for (std::size_t word = 0; word < pending_.size(); ++word) pending_[word] |= watchers[word];
}

inline bool Propagator::keep(Cell cell, DigitSet digits) {
  digits &= board_[cell];
  if (digits == board_[cell]) return true;
  if (digits == 0) {
    emptied_ = cell;
    return false;
  }
  board_[cell] = digits;
  if (!has_several(digits)) solved_.push_back(cell);
  wake_watchers_of(cell);
  return true;
}

inline bool Propagator::remove(std::span<const Cell> cells, DigitSet digits) {
  // Which cells hold the digits cannot be predicted, so they are listed without a branch.
  std::array<Cell, kMostPeers> holders;
  int count = 0;
  for (const Cell cell : cells) {
    holders[count] = cell;
    count += static_cast<int>((board_[cell] & digits) != 0);
  }
  for (int i = 0; i < count; ++i) {
    if (!keep(holders[i], ~digits)) return false;
  }
  return true;
}

inline bool Propagator::clear_peers_of_solved_cells() {
  while (!solved_.empty()) {
    const Cell cell = solved_.back();
    solved_.pop_back();
    if (!remove(constraints_.peers[cell], board_[cell])) {
      conflict_ = {std::span(&emptied_, 1)};
      return false;
    }
  }
  return true;
}

inline bool Propagator::place_hidden_singles(std::span<const Cell> cells, DigitSet required) {
  DigitSet once = 0;
  DigitSet twice = 0;
  DigitSet open = 0;
  for (const Cell cell : cells) {
    twice |= once & board_[cell];
    once |= board_[cell];
    open |= if_open(board_[cell]);
  }
  if ((required & ~once) != 0) return false;
  const DigitSet hidden = required & open & ~twice;
  return hidden == 0 || std::ranges::all_of(cells, [&](Cell cell) {
           const DigitSet digits = board_[cell] & hidden;
           return digits == 0 || (!has_several(digits) && keep(cell, digits));
         });
}

bool Propagator::revise_cage(const CageConstraint& cage) {
  const std::size_t size = cage.cells.size();
  std::array<DigitSet, kLargestSide> candidates;
  DigitSet open = 0;
  for (std::size_t i = 0; i < size; ++i) {
    candidates[i] = board_[cage.cells[i]];
    open |= if_open(candidates[i]);
  }
  // A digit that the rest of a house lacks must come from the cage.
  std::array<DigitSet, kMostIntersections> in_rest_of_house;
  DigitSet needed = 0;
  for (std::size_t i = 0; i < cage.intersections.size(); ++i) {
    in_rest_of_house[i] = in_any_of(cage.intersections[i].rest_of_house, board_);
    needed |= all_digits_ & ~in_rest_of_house[i];
  }

  const DigitSet in_every_combination =
      fit_combinations(cage.combinations, needed, std::span(candidates.data(), size));
  for (std::size_t i = 0; i < size; ++i) {
    if (!keep(cage.cells[i], candidates[i])) return false;
  }
  const DigitSet required = open & in_every_combination;
  if (required == 0) return true;
  if (!place_hidden_singles(cage.cells, required)) return false;

  // Locked candidates, both ways round.
  for (std::size_t i = 0; i < cage.intersections.size(); ++i) {
    const auto& [rest_of_cage, rest_of_house] = cage.intersections[i];
    const DigitSet in_rest_of_cage = in_any_of(rest_of_cage, board_);
    const DigitSet claimed = required & in_rest_of_cage & ~in_rest_of_house[i];
    const DigitSet pointing = required & ~in_rest_of_cage & in_rest_of_house[i];
    if (claimed != 0 && !remove(rest_of_cage, claimed)) return false;
    if (pointing != 0 && !remove(rest_of_house, pointing)) return false;
  }
  return true;
}

bool Propagator::revise_equation(const Equation& equation) {
  // How far the total lies above the least that the cells can make, and below the most.
  int above = equation.total;
  int below = -equation.total;
  int widest = 0;
  for (const Cell cell : equation.added) {
    above -= lowest(board_[cell]);
    below += highest(board_[cell]);
    widest = std::max(widest, highest(board_[cell]) - lowest(board_[cell]));
  }
  for (const Cell cell : equation.subtracted) {
    above += highest(board_[cell]);
    below -= lowest(board_[cell]);
    widest = std::max(widest, highest(board_[cell]) - lowest(board_[cell]));
  }
  if (above < 0 || below < 0) return false;
  if (std::min(above, below) >= widest) return true;

  // No digit may exceed its cell's lowest by more than `rise`, or fall short of its highest by more than
  // `fall`.
  const auto bound = [&](std::span<const Cell> cells, int rise, int fall) {
    return std::ranges::all_of(cells, [&](Cell cell) {
      const int most = std::min(lowest(board_[cell]) + rise, kLargestSide);
      const int least = std::max(highest(board_[cell]) - fall, 1);
      return keep(cell, up_to(most) & ~up_to(least - 1));
    });
  };
  return bound(equation.added, above, below) && bound(equation.subtracted, below, above);
}

inline bool Propagator::revise(int constraint) {
  ++revisions_;
  const std::vector<House>& houses = constraints_.rules.houses();
  if (constraint < std::ssize(houses)) {
    conflict_ = {houses[constraint].cells};
    return place_hidden_singles(houses[constraint].cells, all_digits_);
  }
  constraint -= static_cast<int>(houses.size());
  if (constraint < std::ssize(constraints_.cages)) {
    conflict_ = {constraints_.cages[constraint].cells};
    return revise_cage(constraints_.cages[constraint]);
  }
  const Equation& equation = constraints_.equations[constraint - constraints_.cages.size()];
  conflict_ = {equation.added, equation.subtracted};
  return revise_equation(equation);
}

// Goes round the constraints in turn, so that changes gather before each is revised again.
bool Propagator::run() {
  if (!clear_peers_of_solved_cells()) return false;
  while (pending_ != ConstraintSet{}) {
    for (int word = 0; word < std::ssize(pending_); ++word) {
      for (std::uint64_t turn = pending_[word]; turn != 0; turn &= turn - 1) {
        const int bit = std::countr_zero(turn);
        pending_[word] &= ~(std::uint64_t{1} << bit);
        if (!revise(64 * word + bit) || !clear_peers_of_solved_cells()) return false;
      }
    }
  }
  return true;
}

bool Propagator::start(DigitSet* board) {
  board_ = board;
  solved_.clear();
  for (const Cell cell : constraints_.rules.cells()) {
    if (!has_several(board[cell])) solved_.push_back(cell);
    wake_watchers_of(cell);
  }
  return run();
}

bool Propagator::assume(DigitSet* board, Cell cell, DigitSet digits) {
  board_ = board;
  solved_.clear();
  pending_ = {};
  return keep(cell, digits) && run();
}

}  // namespace sudokusnap::general
