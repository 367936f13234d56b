#include "logic/pencilmarks.hpp"

#include <bit>

namespace sudokusnap::logic {

std::vector<int> members(Nine set) {
  std::vector<int> found;
  for (; set != 0; set &= set - 1) found.push_back(std::countr_zero(set));
  return found;
}

std::vector<Digit> digits_in(Nine set) {
  std::vector<Digit> digits;
  for (const int member : members(set)) digits.push_back(static_cast<Digit>(member + 1));
  return digits;
}

Pencilmarks::Pencilmarks(const Grid& grid, Variant variant) : variant_(variant), units_(units(variant)) {
  for (const Unit& cells : units_) {
    CellSet set;
    for (const Cell cell : cells) set.set(cell);
    for (const Cell cell : cells) peers_[cell] |= set;
  }
  candidates_.fill(kAllNine);
  for (Cell cell = 0; cell < kCells; ++cell) {
    peers_[cell].reset(cell);
    if (grid[cell] != 0) place({cell, grid[cell]});
  }
}

Nine Pencilmarks::places(int unit, Digit digit) const {
  Nine found = 0;
  for (int place = 0; place < kSide; ++place) found |= Nine{allows(units_[unit][place], digit)} << place;
  return found;
}

std::vector<Cell> Pencilmarks::cells_at(int unit, Nine places) const {
  std::vector<Cell> cells = members(places);
  for (Cell& cell : cells) cell = units_[unit][cell];
  return cells;
}

std::vector<Candidate> Pencilmarks::marks(const std::vector<Cell>& cells, Nine digits) const {
  std::vector<Candidate> found;
  for (const Cell cell : cells) {
    for (const Digit digit : digits_in(candidates_[cell] & digits)) found.push_back({cell, digit});
  }
  return found;
}

std::vector<Candidate> Pencilmarks::marks_seen_by_all(const std::vector<Cell>& cells, Digit digit) const {
  CellSet seen = ~CellSet();
  for (const Cell cell : cells) seen &= peers_[cell];
  std::vector<Candidate> found;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (seen[cell] && allows(cell, digit)) found.push_back({cell, digit});
  }
  return found;
}

void Pencilmarks::apply(const Step& step) {
  for (const Candidate candidate : step.place) place(candidate);
  for (const auto [cell, digit] : step.eliminate) candidates_[cell] &= ~bit_of(digit);
}

void Pencilmarks::place(Candidate candidate) {
  grid_[candidate.cell] = candidate.digit;
  candidates_[candidate.cell] = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (peers_[candidate.cell][cell]) candidates_[cell] &= ~bit_of(candidate.digit);
  }
}

}  // namespace sudokusnap::logic
