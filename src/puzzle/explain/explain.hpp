// Solving as a person does: steps that can be followed, hints, and how hard a puzzle is.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/rules.hpp"
#include "board/verdict.hpp"

namespace sudokusnap {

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
  cage_sum,
  cage_combinations,
  innie_or_outie,
  innies_and_outies,
  cage_overlap,
  constraint,
  skyscraper,
  two_string_kite,
  empty_rectangle,
  finned_x_wing,
  finned_swordfish,
  finned_jellyfish,
  w_wing,
  simple_colouring,
  unique_rectangle,
  avoidable_rectangle,
  bug_plus_one,
  x_chain,
  xy_chain,
  alternating_inference_chain,
  nice_loop,
  sue_de_coq,
  als_xz,
  als_xy_wing,
  als_chain,
  death_blossom,
  als_aic,
  complex_fish,
  pattern_overlay,
  trial,
  stale_note,  // Only in a hint: no puzzle needs it.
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

  // NOLINTNEXTLINE(modernize-use-nullptr): as for Grid.
  auto operator<=>(const Candidate&) const = default;
};

// What a step takes as known: a cell holds one of some digits, or a house has a digit in one of some places.
struct Premise {
  std::optional<int> house;
  int subject;       // With a house, the digit. Otherwise the cell.
  unsigned allowed;  // Bit 0 is the house's first cell, or the digit 1.
};

// A link of a chain. If it is strong, at least one end is true; if weak, at most one. An end with several
// candidates is true if any of them is.
struct Inference {
  std::vector<Candidate> from;
  std::vector<Candidate> to;
  bool strong;
};

// What the digits of some empty cells come to.
struct Sum {
  std::vector<Cell> added;
  std::vector<Cell> subtracted;
  int total = 0;
};

// Placing a digit also removes it from the cells that may not repeat it; `eliminate` does not list those.
struct Step {
  Technique technique;
  double rating = 0;  // How hard this step is to find, on the scale of Grade::rating.
  std::string text;   // Plain sentences that name the cells and the reason.
  std::vector<Candidate> place;
  std::vector<Candidate> eliminate;

  // The argument.
  std::vector<Premise> premises;
  std::vector<Sum> sums;
  std::optional<int> constraint;          // An index into Rules::constraints().
  std::vector<Candidate> deadly_pattern;  // If the solution kept to these, they could swap and give another.

  // What to show.
  std::vector<int> houses;          // Where to look, as indices into Rules::houses(). Never empty.
  std::vector<Candidate> evidence;  // The candidates that matter; for a trial, the digits it forces.
  std::vector<Inference> links;
  std::vector<Candidate> notes;  // Every candidate that the cells of the evidence have before the step.
  std::vector<Cell> blockers;    // The filled cells that matter. For a single, only in a hint.
  std::optional<Cell> dead_end;  // The cell that a trial leaves without a digit.

  // Those of the evidence and of the digit placed, or else of what is removed, in reading order.
  [[nodiscard]] std::vector<Cell> cells() const;
};

struct Grade {
  Difficulty difficulty;
  // From 1 to about 11 as in Sudoku Explainer, to one decimal. None if the steps do not reach the solution.
  std::optional<double> rating;
};

// What a player's pencil notes say.
struct NotesReview {
  bool are_full = false;        // They list every candidate, so what they leave out has been ruled out.
  std::vector<Cell> bad;        // Where full notes have lost the right digit.
  std::vector<Candidate> done;  // What full notes have rightly removed, and no digit on the page rules out.
};

struct Explanation {
  Rules rules;
  Grid givens;
  Grid start;                     // The board before the first step.
  std::vector<Mistake> mistakes;  // To be shown before the steps.
  std::vector<Step> disproofs;  // Why their digits cannot stand: the few shortest arguments, each by itself.
  std::vector<Step> steps;
  bool cut_short = false;  // The steps stop early, because no further one was found.
  Grade grade;             // Of the whole puzzle, for a hint too.

  // Only in a hint.
  NotesReview notes;
  std::size_t key = 0;  // The step that holds the idea. Any before it only prepare it.
};

// Every step from the givens to the solution. The verdict must have a solution.
Explanation explain_verdict(const Verdict& verdict);
// From the givens, the entries that are known to be right and any full notes: a step for the stale notes, if
// there are any, the steps that the easiest digit depends on, and that digit. None if no digit is left.
Explanation hint_for(const Verdict& verdict);

// Those of every empty cell, before one of the hint's steps or disproofs.
std::vector<Candidate> candidates_before(const Step& step, const Explanation& hint);

// The difficulty alone, which is much quicker for an expert puzzle. `givens` must have one solution.
Difficulty difficulty_of(const Grid& givens, const Rules& rules);

// A sentence that points out a wrong entry without giving away the right digit.
std::string describe(const Mistake& mistake, const Rules& rules);

}  // namespace sudokusnap
