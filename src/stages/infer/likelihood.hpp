// What a cell's probabilities say about the solution's digit there.
#pragma once

#include <vector>

#include "evidence/evidence.hpp"
#include "evidence/priors.hpp"

namespace sudokusnap {

// One way to take a cell: it shows that the solution has `digit` there, or with 0, it shows nothing.
struct CellOption {
  Digit digit;
  float weight;
  float cost;  // Against the cell's likeliest option.
};

// Whether entries say anything about the solution.
struct Player {
  float right;  // The weight of an entry that agrees with it...
  float wrong;  // ...and of one that need not.
  float cost;   // Of such a player.
};

// A careful one, and if there are entries, one who has gone astray.
std::vector<Player> possible_players(int entry_count, const Priors& priors);

// Of a careful player entering one particular wrong digit, against the right one.
float odds_of_each_mistake(int side, const Priors& priors);

// Cheapest first. `given` is the chance that a digit there is a clue.
std::vector<CellOption> options_for(const CellReading& cell, float given, const Player& player, int side,
                                    const Priors& priors);

// The chance that the cell holds the clue `given`, or with 0, that it holds none. Whether a clue might be an
// entry is left out, being a hypothesis of its own.
float clue_certainty(const CellReading& cell, Digit given, float given_chance);

}  // namespace sudokusnap
