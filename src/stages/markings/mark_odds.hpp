// Weighs each possible mark against the others on its page. A setter draws several of a kind or none, whereas
// a stain, a highlight or a player's ring passes for one now and then.
#pragma once

#include <span>

#include "evidence/evidence.hpp"

namespace sudokusnap {

// Each site must have an option for no mark.
MarkReading weigh_marks(std::vector<MarkSite> sites, std::span<const CellReading> cells);

}  // namespace sudokusnap
