// Judges a player's entries as right, wrong or unchecked.
#pragma once

#include "board/verdict.hpp"
#include "reading/reading.hpp"

namespace sudokusnap {

// For a solved puzzle. The solution cannot vouch for an entry, because whether the entry matches it is the
// question: so this goes by the reader's own probabilities, and moves what they leave open to `unchecked`.
void check_entries(Verdict& verdict, const Reading& reading);

}  // namespace sudokusnap
