// What a cell's probabilities say about the solution, and what a solution says about the cell.
#pragma once

#include "reading/reading.hpp"
#include "reconcile/search.hpp"

namespace sudokusnap {

// The share of a player's entries that are wrong, and so the odds of one particular wrong digit: 1 to 125.
// A scrawl is settled by the solution unless the reader favours the wrong digit by more than that.
inline constexpr float kMistakeRate = 0.06F;

enum class Evidence { givens, givens_and_entries };

Costs costs_of(const Reading& reading, int side, Evidence evidence);

// One way to take a cell.
struct Interpretation {
  Digit digit = 0;
  bool given = false;
  float plausibility = 1;  // The reader's own probability for it.
  float certainty = 1;     // Its probability against the other ways, with all that is known.
};

// The likeliest way, by the reader alone.
Interpretation interpret(const CellReading& cell);
// The likeliest way, given the digit that the solution has there.
Interpretation interpret(const CellReading& cell, Digit correct, int side);

// The probability that the cell's clue, or its lack of one, is as `interpret(cell)` has it. Whether a clue
// might be an entry is left out: that could only excuse a clash, which is looked into separately.
float clue_certainty(const CellReading& cell);

}  // namespace sudokusnap
