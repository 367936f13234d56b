// The numbers that turn readings into likelihoods. `models/train/run priors` fits them, and writes
// models/priors.json. A cost is a negative log likelihood, in nats.
#pragma once

#include <string_view>

namespace sudokusnap {

struct Priors {
  // Calibration.
  // Powers below 1 cut the lead of one digit over another.
  float power_beside_occlusion;
  float power_in_handwriting;  // An unusual hand fools the reader more surely than type does.
  float odd_clue;              // The cost of one that breaks a symmetric pattern.
  float occlusion_power;       // A network gives clear cells more chance of being hidden than they have.
  float empty;                 // The cost of no digit, against one that fits: by chance, most would not.

  // The player.
  float mistake;      // Of a wrong entry, against a right one.
  float first_entry;  // More for that, on a page that shows no other entry.
  float astray_each;  // Of a player who may be wrong anywhere, for each entry...
  float astray_most;  // ...up to this.
  // When one cell is checked: of a wrong digit against the right one, and against an empty cell.
  float wrong_digit, unseen_entry;
  // The player's care is this times the right entries for each wrong one. It divides the odds of the first.
  float care_each;
  float care_power;     // To this power, it divides those of the second.
  float trust_power;    // And to this one, those of the first again, if the entry seems right.
  float haze_power;     // How much faster than their odds slight chances of an entry fall away.
  float listed_doubt;   // The share of the margin that the checked cells may keep, once others are unchecked.
  float doubt_spreads;  // The chance that a plain digit is misread, against that for the page's entries on
                        // average.
  float ghosts;  // The cost of all the entries being what an e-ink screen kept, or print that shows through.
  // Two digits whose forms lie this far apart are as likely the same as not. So many nats for each unit
  // nearer.
  float form_reach, form_sharpness;
  float new_form;  // How many examples of a digit it takes before a writer more often repeats one than not.
  float note_against_clue;  // Of a pencil note that a clue rules out.
  float lost_note;          // Of notes that lack the right digit.

  // Which ink is the puzzle's.
  float regrouping;            // Of any other split than the reader's own.
  float disagreement;          // For each nat by which the reader disagrees with it, on average.
  float disagreement_by_hand;  // The same beside handwriting, which it tells from print far better.
  float symmetry;              // Taken off where the clues lie symmetrically.
  float colour;                // Taken off where the entries have a hue of their own.

  // The rules.
  float decoration;  // That shaded diagonals or windows mean nothing, or marks that the puzzle does not need.
  float notes;       // That a killer's sums are pencil notes.
  float needless_marks;  // That marks stand for rules, though the puzzle has one solution without them.
  float all_drawn;       // That every dot is drawn that could be, or every X and V.

  // Why there may be no single solution.
  float misprint;
  float misread_cages;
  float too_few_clues;
  float occluded_clue;
  float unusual_marks;   // That marks stand for other rules than those read, or a caption adds one.
  float part_of_larger;  // Where lines run on.
  float other_grid;      // Where neither the lines nor the network vouch for a Sudoku.
  float clue_count;      // Puzzles under more rules have few clues. This is the cost of an exception.

  // For each of Tesseract's models, as `Calibration` describes.
  float digits_sharpness, digits_listed_bonus;
  float symbols_sharpness, symbols_listed_bonus;
  float sums_sharpness, sums_listed_bonus;
  float scripts_sharpness, scripts_listed_bonus;
};

const Priors& built_in_priors();
Priors parse_priors(std::string_view json);

}  // namespace sudokusnap
