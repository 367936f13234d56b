// Solving as a person does: steps that can be followed, hints, and how hard a puzzle is.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/rules.hpp"
#include "board/verdict.hpp"

namespace sudokusnap {

// Easiest first.
enum class Technique {
  hidden_single,
  naked_single,
  locked_candidates,
  naked_pair,
  hidden_pair,
  naked_triple,
  hidden_triple,
  x_wing,
  swordfish,
  xy_wing,
  xyz_wing,
  naked_quad,
  hidden_quad,
  jellyfish,
  trial,
};

// "naked-pair", for programs.
std::string_view to_string(Technique technique);
// "Naked pair", for people.
std::string_view display_name(Technique technique);

enum class Difficulty { easy, medium, hard, expert };

std::string_view to_string(Difficulty difficulty);

// How much of a hint is given away.
enum class HintStage { where, how, digit };

struct Candidate {
  Cell cell;
  Digit digit;

  bool operator==(const Candidate&) const = default;
};

// Placing a digit also removes it from the cells that share a house; `eliminate` does not list those.
struct Step {
  Technique technique;
  std::string text;  // A plain sentence that names the cells and the reason.
  std::vector<Candidate> place;
  std::vector<Candidate> eliminate;
  std::vector<Candidate> evidence;  // What the reasoning rests on; for a trial, the digits it forces.
  std::vector<int> houses;          // Where to look, as indices into Rules::houses().
  double rating = 0;                // How hard this step is to find, on the scale of Grade::rating.
  std::optional<Cell> dead_end;     // The cell that a trial leaves without a digit.
};

struct Grade {
  Difficulty difficulty;
  double rating;  // From 1 to about 10, rounded to one decimal.
};

struct Explanation {
  Rules rules;
  Grid givens;
  Grid start;                     // The board before the first step.
  std::vector<Mistake> mistakes;  // To be shown before the steps.
  std::vector<Step> steps;
  bool cut_short = false;  // The steps stop early, because no further one was found.
  Grade grade;             // Of the whole puzzle, for a hint too.
};

// These two throw std::invalid_argument unless `givens` has exactly one solution.

// Every step from the givens to the solution. `entries` only decides `mistakes`.
Explanation explain(const Grid& givens, const Grid& entries, const Rules& rules);
// The steps from the givens and the correct entries as far as the next digit: none if no digit is left.
Explanation hint(const Grid& givens, const Grid& entries, const Rules& rules);

// The difficulty alone, which is much quicker for an expert puzzle. `givens` must have one solution.
Difficulty difficulty_of(const Grid& givens, const Rules& rules);

// A sentence that points out a wrong entry without giving away the right digit.
std::string describe(const Mistake& mistake, const Rules& rules);

}  // namespace sudokusnap
