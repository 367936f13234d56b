// The rule of 45: what the sums of houses add to the sums of cages.
#pragma once

#include <vector>

#include "board/rules.hpp"

namespace sudokusnap::general {

// The digits of `added`, less those of `subtracted`, make `total`. They may repeat.
struct Equation {
  std::vector<Cell> added;
  std::vector<Cell> subtracted;
  int total = 0;

  [[nodiscard]] int size() const { return static_cast<int>(added.size() + subtracted.size()); }
  bool operator==(const Equation&) const = default;
};

// The innies and outies of single houses, of runs of rows or columns and of groups of regions, shortest
// first. An equation without cells is a contradiction.
std::vector<Equation> house_sums(const Rules& rules);

}  // namespace sudokusnap::general
