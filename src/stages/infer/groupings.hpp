// Which ink is the puzzle's: the ways to split a board's digits into givens and entries.
#pragma once

#include <vector>

#include "evidence/evidence.hpp"
#include "evidence/priors.hpp"

namespace sudokusnap {

struct Grouping {
  std::vector<float> given_chance;  // For each cell: that a digit there is a clue rather than an entry.
  Grid givens;                      // As read.
  float cost = 0;
  bool is_readers_own = false;
};

// The likeliest first, at no cost. Never empty.
std::vector<Grouping> possible_groupings(const Evidence& evidence, const Priors& priors);

// Whether several of the givens are not in the colour of most, and so may be a player's entries.
bool are_in_two_inks(const Grid& givens, const Evidence& evidence);

}  // namespace sudokusnap
