// A board with the candidates that a careful player would have pencilled in.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "logic/logic.hpp"

namespace sudokusnap::logic {

// A set of up to nine things. For digits, bit 0 is the digit 1; for places, it is a unit's first cell.
using Nine = unsigned;
inline constexpr Nine kAllNine = (1U << kSide) - 1;

using CellSet = std::bitset<kCells>;

// Places in units(variant).
inline constexpr int kFirstRow = 0;
inline constexpr int kFirstColumn = kSide;
inline constexpr int kFirstBox = 2 * kSide;
inline constexpr int kFirstDiagonal = 3 * kSide;

constexpr Nine bit_of(Digit digit) {
  return 1U << (digit - 1);
}

std::vector<int> members(Nine set);
std::vector<Digit> digits_in(Nine set);

class Pencilmarks {
 public:
  Pencilmarks(const Grid& grid, Variant variant);

  [[nodiscard]] Variant variant() const { return variant_; }
  [[nodiscard]] int unit_count() const { return static_cast<int>(units_.size()); }
  [[nodiscard]] const Unit& unit(int index) const { return units_[index]; }
  [[nodiscard]] const CellSet& peers(Cell cell) const { return peers_[cell]; }

  [[nodiscard]] bool full() const { return count_digits(grid_) == kCells; }
  // None for a filled cell.
  [[nodiscard]] Nine candidates(Cell cell) const { return candidates_[cell]; }
  [[nodiscard]] bool allows(Cell cell, Digit digit) const { return (candidates_[cell] & bit_of(digit)) != 0; }
  // Where in a unit the digit can still go.
  [[nodiscard]] Nine places(int unit, Digit digit) const;
  [[nodiscard]] std::vector<Cell> cells_at(int unit, Nine places) const;

  // The candidates for any of `digits` in `cells`.
  [[nodiscard]] std::vector<Candidate> marks(const std::vector<Cell>& cells, Nine digits) const;
  // The candidates for `digit` in the cells that share a unit with every one of `cells`.
  [[nodiscard]] std::vector<Candidate> marks_seen_by_all(const std::vector<Cell>& cells, Digit digit) const;

  void apply(const Step& step);

 private:
  void place(Candidate candidate);

  Variant variant_;
  std::span<const Unit> units_;
  std::array<CellSet, kCells> peers_;
  Grid grid_{};
  std::array<Nine, kCells> candidates_;
};

}  // namespace sudokusnap::logic
