#include "logic/logic.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "logic/techniques.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

using logic::Pencilmarks;

struct Pattern {
  Technique technique;
  double rating;
  std::optional<Step> (*find)(const Pencilmarks&);
};

template <auto find, int size>
std::optional<Step> of_size(const Pencilmarks& board) {
  return find(board, size);
}

// In the order in which they are tried. The scale is close to Sudoku Explainer's, which players know.
constexpr std::array<Pattern, 17> kPatterns{{
    {Technique::hidden_single, 1.0, logic::last_cell_of_unit},
    {Technique::hidden_single, 1.2, logic::hidden_single_in_box},
    {Technique::hidden_single, 1.5, logic::hidden_single_in_line},
    {Technique::naked_single, 2.3, logic::naked_single},
    {Technique::locked_candidates, 2.6, logic::locked_in_box},
    {Technique::locked_candidates, 2.8, logic::locked_in_line},
    {Technique::naked_pair, 3.0, of_size<logic::naked_subset, 2>},
    {Technique::hidden_pair, 3.2, of_size<logic::hidden_subset, 2>},
    {Technique::naked_triple, 3.4, of_size<logic::naked_subset, 3>},
    {Technique::hidden_triple, 3.6, of_size<logic::hidden_subset, 3>},
    {Technique::x_wing, 3.8, of_size<logic::fish, 2>},
    {Technique::swordfish, 4.0, of_size<logic::fish, 3>},
    {Technique::xy_wing, 4.2, logic::xy_wing},
    {Technique::xyz_wing, 4.4, logic::xyz_wing},
    {Technique::naked_quad, 5.0, of_size<logic::naked_subset, 4>},
    {Technique::hidden_quad, 5.2, of_size<logic::hidden_subset, 4>},
    {Technique::jellyfish, 5.4, of_size<logic::fish, 4>},
}};

std::optional<Step> easiest_pattern(const Pencilmarks& board) {
  for (const Pattern& pattern : kPatterns) {
    if (std::optional<Step> step = pattern.find(board)) {
      step->technique = pattern.technique;
      step->rating = pattern.rating;
      return step;
    }
  }
  return std::nullopt;
}

Difficulty difficulty_needing(Technique technique) {
  if (technique <= Technique::naked_single) return Difficulty::easy;
  if (technique <= Technique::hidden_pair) return Difficulty::medium;
  return technique == Technique::trial ? Difficulty::expert : Difficulty::hard;
}

Grid only_solution(const Grid& givens, Variant variant) {
  const std::vector<Grid> solutions = find_solutions(givens, variant, 2);
  if (solutions.size() != 1) throw std::invalid_argument("only a puzzle with one solution can be explained");
  return solutions.front();
}

enum class Until { next_digit, solved };

std::vector<Step> steps_from(const Grid& start, const Grid& solution, Variant variant, Until until) {
  std::vector<Step> steps;
  for (Pencilmarks board(start, variant); !board.full();) {
    std::optional<Step> step = easiest_pattern(board);
    steps.push_back(step ? std::move(*step) : logic::trial(board, solution));
    board.apply(steps.back());
    if (until == Until::next_digit && !steps.back().place.empty()) break;
  }
  return steps;
}

Grade grade_of(const std::vector<Step>& steps) {
  Grade hardest{Difficulty::easy, kPatterns.front().rating};
  for (const Step& step : steps) {
    hardest.difficulty = std::max(hardest.difficulty, difficulty_needing(step.technique));
    hardest.rating = std::max(hardest.rating, std::round(step.rating * 10) / 10);
  }
  return hardest;
}

Explanation explain_fully(const Grid& givens, const Grid& entries, const Grid& solution, Variant variant) {
  Explanation explanation{.variant = variant, .givens = givens, .start = givens};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (givens[cell] == 0 && entries[cell] != 0 && entries[cell] != solution[cell]) {
      explanation.mistakes.push_back({cell, entries[cell], solution[cell]});
    }
  }
  explanation.steps = steps_from(givens, solution, variant, Until::solved);
  explanation.grade = grade_of(explanation.steps);
  return explanation;
}

}  // namespace

Explanation explain(const Grid& givens, const Grid& entries, Variant variant) {
  return explain_fully(givens, entries, only_solution(givens, variant), variant);
}

Explanation hint(const Grid& givens, const Grid& entries, Variant variant) {
  const Grid solution = only_solution(givens, variant);
  Explanation explanation = explain_fully(givens, entries, solution, variant);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (entries[cell] == solution[cell]) explanation.start[cell] = entries[cell];
  }
  explanation.steps = steps_from(explanation.start, solution, variant, Until::next_digit);
  return explanation;
}

Grade grade(const Grid& givens, Variant variant) {
  return explain(givens, {}, variant).grade;
}

Difficulty difficulty_of(const Grid& givens, Variant variant) {
  Difficulty hardest = Difficulty::easy;
  for (Pencilmarks board(givens, variant); !board.full();) {
    const std::optional<Step> step = easiest_pattern(board);
    if (!step) return Difficulty::expert;
    hardest = std::max(hardest, difficulty_needing(step->technique));
    board.apply(*step);
  }
  return hardest;
}

}  // namespace sudokusnap
