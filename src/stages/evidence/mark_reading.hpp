// What a picture shows of thermometers, dots and other marks, piece by piece. `infer` settles which rules
// they stand for.
#pragma once

#include <vector>

#include "board/grid.hpp"

namespace sudokusnap {

// Named for its looks: a disc is an odd cell or a bulb, by whether a tube leaves it.
enum class Mark {
  none,
  // In a cell.
  disc,
  square,
  ring,
  arrowhead,
  shading,  // Of all of it.
  // On the edge between two cells.
  white,
  black,
  x,
  v,
  greater,  // The first cell is.
  less,
  // From the middle of one cell to that of the next.
  tube,
  shaft,
  // Outside the grid.
  number,
  unknown_outside,
  // Ink in a cell that is none of these, nor a cage or a player's.
  unknown,
};

struct MarkOption {
  Mark mark = Mark::none;
  float chance = 0;
  int value = 0;  // Of a number.
};

// Anything less likely could not change a verdict.
inline constexpr float kLeastMarkChance = 5e-4F;

// A place that may hold a mark. For a number, the cells are the nearest of its line and the farthest.
struct MarkSite {
  Cell first = 0;
  Cell second = 0;
  std::vector<MarkOption> options;  // The likeliest first.
};

inline float chance_of(const MarkSite& site, Mark mark) {
  float chance = 0;
  for (const MarkOption& option : site.options) chance += option.mark == mark ? option.chance : 0;
  return chance;
}

inline bool is_shading(const MarkSite& site) {
  return chance_of(site, Mark::shading) > 0;
}

struct MarkReading {
  std::vector<MarkSite> sites;  // Only those that may hold a mark.
  float log_odds = 0;           // That the setter drew any, and they are not all stains or a player's.
};

}  // namespace sudokusnap
