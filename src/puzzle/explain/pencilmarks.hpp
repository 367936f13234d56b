// A board with the candidates that a careful player would have pencilled in.
#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <memory>
#include <vector>

#include "board/digit_set.hpp"
#include "explain/explain.hpp"

namespace sudokusnap::techniques {

// A small set. For digits, bit 0 is the digit 1; for places, it is a house's first cell.
using Mask = unsigned;

using CellSet = std::bitset<std::size_t{kLargestWidth} * kLargestWidth>;

// Calls `visit` with each subset that has `size` members.
template <typename Visit>
void for_each_subset(Mask set, int size, const Visit& visit, Mask chosen = 0) {
  if (size == 0) return visit(chosen);
  for (; size_of(set) >= size; set &= set - 1) {
    for_each_subset(set & (set - 1), size - 1, visit, chosen | (set & -set));
  }
}

using Masks = std::array<Mask, kLargestSide>;

// Calls `visit(things, options)` for each `size` things that have at most `size + spare` options.
template <typename Visit>
void for_each_locked_set(const Masks& options_of, int size, int spare, const Visit& visit) {
  const auto grow = [&](const auto& self, Mask rest, int missing, Mask things, Mask options) -> void {
    if (missing == 0) return visit(things, options);
    for (; size_of(rest) >= missing; rest &= rest - 1) {
      const Mask wider = options | options_of[std::countr_zero(rest)];
      if (size_of(wider) <= size + spare)
        self(self, rest & (rest - 1), missing - 1, things | (rest & -rest), wider);
    }
  };
  Mask open = 0;
  for (int thing = 0; thing < kLargestSide; ++thing) open |= Mask{options_of[thing] != 0} << thing;
  grow(grow, open, size, 0, 0);
}

// The candidate that bit `index` of a premise's mask stands for.
Candidate option_of(const Premise& premise, int index, const Rules& rules);

struct StrongLink;

class Pencilmarks {
 public:
  Pencilmarks(const Grid& givens, Rules rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int side() const { return rules_.side(); }
  // Every digit, or every place in a house.
  [[nodiscard]] Mask all() const { return up_to(side()); }
  [[nodiscard]] int house_count() const { return static_cast<int>(rules_.houses().size()); }
  [[nodiscard]] const House& house(int index) const { return rules_.houses()[index]; }
  // The other cells that may not hold the same digit.
  [[nodiscard]] const CellSet& peers(Cell cell) const { return peers_[cell]; }
  // Whether placing one leaves the other no room.
  [[nodiscard]] bool displaces(Candidate placed, Candidate other) const {
    return placed.cell == other.cell || (placed.digit == other.digit && peers_[placed.cell][other.cell]);
  }
  // The cells that are peers of every one of `cells`.
  [[nodiscard]] CellSet seen_by_all(const std::vector<Cell>& cells) const;
  // None if the cell lies outside the house.
  [[nodiscard]] Mask place_of(Cell cell, int house) const;
  [[nodiscard]] bool is_in(Cell cell, int house) const { return place_of(cell, house) != 0; }
  // A house that holds all of `cells`.
  [[nodiscard]] std::optional<int> house_holding(const std::vector<Cell>& cells, int except = -1) const;
  // Those of a house's places that also lie in another.
  [[nodiscard]] Mask places_in(int house, int other) const {
    return crossings_[house * house_count() + other];
  }
  // Places where two houses cross, as the other numbers them.
  [[nodiscard]] Mask same_places(int house, Mask places, int other) const;
  [[nodiscard]] int region_house_of(Cell cell) const;
  // The rows of each grid follow each other among the houses, and so do its columns. The first of each run.
  [[nodiscard]] std::vector<int> first_lines() const;

  // A filled cell that rules the candidate out, by choice one in the same house.
  [[nodiscard]] std::optional<Cell> blocker_of(Candidate mark) const;
  // The rule that makes two peers differ, if no house does.
  [[nodiscard]] const Constraint* rule_between(Cell first, Cell second) const;

  [[nodiscard]] const Grid& digits() const { return grid_; }
  [[nodiscard]] bool is_given(Cell cell) const { return givens_[cell] != 0; }
  [[nodiscard]] bool full() const { return rules_.is_full(grid_); }
  // None for a filled cell.
  [[nodiscard]] Mask candidates(Cell cell) const { return candidates_[cell]; }
  [[nodiscard]] bool allows(Cell cell, Digit digit) const { return (candidates_[cell] & only(digit)) != 0; }
  // For each place in a house.
  [[nodiscard]] Masks candidates_in(int house) const;
  // The cells that allow the digit.
  [[nodiscard]] const CellSet& holders(Digit digit) const { return holders_[digit - 1]; }
  [[nodiscard]] std::vector<Cell> holders_among(std::vector<Cell> cells, Digit digit) const {
    std::erase_if(cells, [&](Cell cell) { return !allows(cell, digit); });
    return cells;
  }
  [[nodiscard]] std::vector<Cell> cells_with(int candidate_count) const;
  // Where in a house the digit can still go.
  [[nodiscard]] Mask places(int house, Digit digit) const { return places_[house * side() + digit - 1]; }
  // The least of its cell's candidates and its digit's places in each house. With two, removing it leaves a
  // single.
  [[nodiscard]] int fewest_choices_with(Candidate mark) const;
  [[nodiscard]] Mask empty_places(int house) const;
  [[nodiscard]] Cell cell_at(int index, int place) const { return house(index).cells[place]; }
  [[nodiscard]] std::vector<Cell> cells_at(int house, Mask places) const;

  // The candidates for any of `digits` in `cells`.
  [[nodiscard]] std::vector<Candidate> marks(const std::vector<Cell>& cells, Mask digits) const;
  [[nodiscard]] std::vector<Candidate> marks_among(const CellSet& cells, Digit digit) const;
  // The candidates for `digit` in the peers of every one of `cells`.
  [[nodiscard]] std::vector<Candidate> marks_seen_by_all(const std::vector<Cell>& cells, Digit digit) const {
    return marks_among(seen_by_all(cells), digit);
  }

  // That the cell, or the digit in the house, has no other candidates than now.
  [[nodiscard]] Premise cell_premise(Cell cell) const { return {std::nullopt, cell, candidates(cell)}; }
  [[nodiscard]] std::vector<Premise> cell_premises(const std::vector<Cell>& cells) const;
  [[nodiscard]] Premise house_premise(int house, Digit digit) const {
    return {house, digit, places(house, digit)};
  }
  // The candidates of the premise's subject, allowed or not.
  [[nodiscard]] Mask options_left(const Premise& premise) const {
    return premise.house ? places(*premise.house, premise.subject) : candidates(premise.subject);
  }

  // Each in both directions, side by side. They are kept until the digit loses a place.
  [[nodiscard]] const std::vector<StrongLink>& links_in_houses(Digit digit) const;

  void apply(const Step& step);
  void place(Candidate candidate);
  void remove(Candidate candidate);

 private:
  struct Seat {
    int house;
    Mask place;
  };

  Rules rules_;
  std::vector<CellSet> peers_;
  std::vector<std::vector<Seat>> seats_;
  std::vector<Mask> crossings_;
  Grid givens_;
  Grid grid_;
  // Three views of the same candidates.
  std::vector<Mask> candidates_;
  std::vector<Mask> places_;
  std::vector<CellSet> holders_;
  mutable std::array<std::shared_ptr<const std::vector<StrongLink>>, kLargestSide> links_;
};

}  // namespace sudokusnap::techniques
