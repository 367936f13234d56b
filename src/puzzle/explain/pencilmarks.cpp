#include "explain/pencilmarks.hpp"

#include <bit>

namespace sudokusnap::techniques {

std::vector<int> members(Mask set) {
  std::vector<int> found;
  for (; set != 0; set &= set - 1) found.push_back(std::countr_zero(set));
  return found;
}

std::vector<Digit> digits_in(Mask set) {
  std::vector<Digit> digits;
  for (const int member : members(set)) digits.push_back(static_cast<Digit>(member + 1));
  return digits;
}

Pencilmarks::Pencilmarks(const Grid& grid, Rules rules)
    : rules_(std::move(rules)), peers_(grid.size()), grid_(grid.width()), candidates_(grid.size()) {
  const auto join = [&](const std::vector<Cell>& cells) {
    CellSet set;
    for (const Cell cell : cells) set.set(cell);
    for (const Cell cell : cells) (peers_[cell] |= set).reset(cell);
  };
  for (const House& each : rules_.houses()) join(each.cells);
  for (const Cage& cage : rules_.cages()) join(cage.cells);
  for (const Cell cell : rules_.cells()) candidates_[cell] = all();
  for (const Cell cell : rules_.cells()) {
    if (grid[cell] != 0) place({cell, grid[cell]});
  }
}

Mask Pencilmarks::places(int house_index, Digit digit) const {
  const std::vector<Cell>& cells = house(house_index).cells;
  Mask found = 0;
  for (int place = 0; place < side(); ++place) found |= Mask{allows(cells[place], digit)} << place;
  return found;
}

std::vector<Cell> Pencilmarks::cells_at(int house_index, Mask places) const {
  std::vector<Cell> cells = members(places);
  for (Cell& cell : cells) cell = house(house_index).cells[cell];
  return cells;
}

std::vector<Candidate> Pencilmarks::marks(const std::vector<Cell>& cells, Mask digits) const {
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
  for (const Cell cell : rules_.cells()) {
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
  for (const Cell cell : rules_.cells()) {
    if (peers_[candidate.cell][cell]) candidates_[cell] &= ~bit_of(candidate.digit);
  }
}

}  // namespace sudokusnap::techniques
