// What a page's entries show together, of its player and of how well it can be read.
#pragma once

#include "infer/infer.hpp"

namespace sudokusnap {

// The odds that a cell holds a wrong entry, or seems to, before its own reading is looked at.
struct EntryOdds {
  float against_right;  // Of one wrong digit, against the right one.
  float against_empty;  // Of a wrong entry where there seems to be none.
  float trust;          // The benefit of the doubt, for an entry that may well be right.
  float haze;           // A power that takes from slight odds of an entry where there seems to be none.
  float illusion;       // That a plain wrong digit is no wrong entry.
  bool has_ghosts;      // Whether the faint digits are more likely nobody's entries.
};

bool is_faint(const CellReading& cell);

// `puzzle` must have a solution.
EntryOdds entry_odds(const Hypothesis& puzzle, const Evidence& evidence, const Priors& priors);

}  // namespace sudokusnap
