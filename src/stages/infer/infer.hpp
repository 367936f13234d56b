// From evidence to every account of it that is worth weighing. No pixels are seen here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/variant.hpp"
#include "evidence/evidence.hpp"
#include "evidence/priors.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {

// Nats, so 20 to 1: a statement is made when the hypotheses that agree with it outweigh the rest by this.
inline constexpr float kMargin = 3;
// 100 to 1, against any other solution: a wrong answer is as bad as so many refusals.
inline constexpr float kSolutionMargin = 4.6F;

struct Hypothesis {
  enum class Kind {
    proper,           // The givens have one solution.
    too_few_clues,    // They are read right, and have several.
    misprint,         // They are read right, and have none.
    game_in_one_ink,  // They have none because some are a player's, and one of those is wrong.
    misread,          // A clue or a cage is hidden, or not as it was read.
    unknown_rules,    // Marks stand for rules that are not known, or a caption adds one.
    unclear_rules,    // The lines and shading do not show which known rules hold.
    part_of_larger,   // The grid is one of several that overlap.
    not_a_sudoku,
    unexplored,  // Whatever the search had no time for.
  };

  Kind kind = Kind::misread;
  float cost = 0;  // Its negative log likelihood, in nats.

  // Where there is no solution to correct them, these are as read.
  Rules rules;
  Grid givens;
  std::vector<float> given_chance;  // For each cell: that a digit there is a clue rather than an entry.

  std::optional<Grid> solution;
  std::vector<std::string> marks;  // Phrases for those of unknown rules.

  // The other kinds are reasons to make none.
  [[nodiscard]] bool is_statement() const { return kind <= Kind::misprint; }
};

struct InferOptions {
  std::optional<Variant> variant;  // The user's word, which overrules the markings.
  Engine engine = Engine::fast;
  bool repair = true;                   // Whether a proper puzzle may differ from the likeliest reading.
  SearchBudget budget{kMostNodes / 3};  // A few times what the hardest killers take.
  std::string rules;                    // The user's constraints, which join every layout that they fit.
  Priors priors = built_in_priors();
};

// The likeliest first, and never empty. Each solution stands once, and so does each other kind.
std::vector<Hypothesis> infer(const Evidence& evidence, const InferOptions& options);

}  // namespace sudokusnap
