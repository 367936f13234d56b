// What glare does to a photo's clues, which the readers cannot see.
#pragma once

#include "reading/reading.hpp"

namespace sudokusnap {

// Whether the paper of any cell is burnt out, so that a clue may have gone without a trace.
bool has_glare(const Reading& reading);

// At the edge of glare, an 8 that has lost its left side is a perfect 3. So a faded digit there counts for
// less, and yields to any other reading of it that makes a proper puzzle.
void doubt_digits_in_glare(Reading& reading);

}  // namespace sudokusnap
