// The likeliest ways to part a grid into cages, with one sum to a cage and no cage too large.
#pragma once

#include <vector>

#include "board/grid.hpp"
#include "reading/cage_reading.hpp"

namespace sudokusnap {

struct SeenCage {
  std::vector<Cell> cells;  // In reading order.
  Cell sum_cell = 0;
};

struct Partition {
  std::vector<SeenCage> cages;
  float cost = 0;  // Nats by which it goes against the reading.
};

// Cheapest first, and never empty. None costs `spread` more than the first.
std::vector<Partition> likeliest_partitions(const CageReading& reading, int side, float spread);

}  // namespace sudokusnap
