// A board with the candidates that a careful player would have pencilled in.
#pragma once

#include <bitset>
#include <vector>

#include "explain/explain.hpp"

namespace sudokusnap::techniques {

// A small set. For digits, bit 0 is the digit 1; for places, it is a house's first cell.
using Mask = unsigned;

using CellSet = std::bitset<std::size_t{kLargestWidth} * kLargestWidth>;

constexpr Mask bit_of(Digit digit) {
  return 1U << (digit - 1);
}

std::vector<int> members(Mask set);
std::vector<Digit> digits_in(Mask set);

class Pencilmarks {
 public:
  Pencilmarks(const Grid& grid, Rules rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int side() const { return rules_.side(); }
  // Every digit, or every place in a house.
  [[nodiscard]] Mask all() const { return (1U << side()) - 1; }
  [[nodiscard]] int house_count() const { return static_cast<int>(rules_.houses().size()); }
  [[nodiscard]] const House& house(int index) const { return rules_.houses()[index]; }
  // The other cells that may not hold the same digit.
  [[nodiscard]] const CellSet& peers(Cell cell) const { return peers_[cell]; }

  [[nodiscard]] bool full() const { return rules_.is_full(grid_); }
  // None for a filled cell.
  [[nodiscard]] Mask candidates(Cell cell) const { return candidates_[cell]; }
  [[nodiscard]] bool allows(Cell cell, Digit digit) const { return (candidates_[cell] & bit_of(digit)) != 0; }
  // Where in a house the digit can still go.
  [[nodiscard]] Mask places(int house, Digit digit) const;
  [[nodiscard]] std::vector<Cell> cells_at(int house, Mask places) const;

  // The candidates for any of `digits` in `cells`.
  [[nodiscard]] std::vector<Candidate> marks(const std::vector<Cell>& cells, Mask digits) const;
  // The candidates for `digit` in the peers of every one of `cells`.
  [[nodiscard]] std::vector<Candidate> marks_seen_by_all(const std::vector<Cell>& cells, Digit digit) const;

  void apply(const Step& step);

 private:
  void place(Candidate candidate);

  Rules rules_;
  std::vector<CellSet> peers_;
  Grid grid_;
  std::vector<Mask> candidates_;
};

}  // namespace sudokusnap::techniques
