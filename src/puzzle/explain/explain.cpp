#include "explain/explain.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "explain/techniques.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

using techniques::Pencilmarks;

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
    {Technique::hidden_single, 1.0, techniques::last_cell_of_house},
    {Technique::hidden_single, 1.2, techniques::hidden_single_in_box},
    {Technique::hidden_single, 1.5, techniques::hidden_single_in_line},
    {Technique::naked_single, 2.3, techniques::naked_single},
    {Technique::locked_candidates, 2.6, techniques::locked_in_box},
    {Technique::locked_candidates, 2.8, techniques::locked_in_line},
    {Technique::naked_pair, 3.0, of_size<techniques::naked_subset, 2>},
    {Technique::hidden_pair, 3.2, of_size<techniques::hidden_subset, 2>},
    {Technique::naked_triple, 3.4, of_size<techniques::naked_subset, 3>},
    {Technique::hidden_triple, 3.6, of_size<techniques::hidden_subset, 3>},
    {Technique::x_wing, 3.8, of_size<techniques::fish, 2>},
    {Technique::swordfish, 4.0, of_size<techniques::fish, 3>},
    {Technique::xy_wing, 4.2, techniques::xy_wing},
    {Technique::xyz_wing, 4.4, techniques::xyz_wing},
    {Technique::naked_quad, 5.0, of_size<techniques::naked_subset, 4>},
    {Technique::hidden_quad, 5.2, of_size<techniques::hidden_subset, 4>},
    {Technique::jellyfish, 5.4, of_size<techniques::fish, 4>},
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

Grid only_solution(const Grid& givens, const Rules& rules) {
  const std::vector<Grid> solutions = find_solutions(givens, rules, 2);
  if (solutions.size() != 1) throw std::invalid_argument("only a puzzle with one solution can be explained");
  return solutions.front();
}

enum class Until { next_digit, solved };

void find_steps(Explanation& explanation, const Grid& solution, Until until) {
  explanation.steps.clear();
  explanation.cut_short = false;
  for (Pencilmarks board(explanation.start, explanation.rules); !board.full();) {
    std::optional<Step> step = easiest_pattern(board);
    if (!step) step = techniques::trial(board, solution);
    explanation.cut_short = !step;
    if (!step) return;
    board.apply(explanation.steps.emplace_back(*std::move(step)));
    if (until == Until::next_digit && !explanation.steps.back().place.empty()) return;
  }
}

Grade grade_of(const std::vector<Step>& steps) {
  Grade hardest{Difficulty::easy, kPatterns.front().rating};
  for (const Step& step : steps) {
    hardest.difficulty = std::max(hardest.difficulty, difficulty_needing(step.technique));
    hardest.rating = std::max(hardest.rating, std::round(step.rating * 10) / 10);
  }
  return hardest;
}

Explanation explain_fully(const Grid& givens, const Grid& entries, const Grid& solution, const Rules& rules) {
  Explanation explanation{.rules = rules, .givens = givens, .start = givens};
  for (const Cell cell : rules.cells()) {
    if (givens[cell] == 0 && entries[cell] != 0 && entries[cell] != solution[cell]) {
      explanation.mistakes.push_back({cell, entries[cell], solution[cell]});
    }
  }
  find_steps(explanation, solution, Until::solved);
  explanation.grade = grade_of(explanation.steps);
  return explanation;
}

}  // namespace

Explanation explain(const Grid& givens, const Grid& entries, const Rules& rules) {
  return explain_fully(givens, entries, only_solution(givens, rules), rules);
}

Explanation hint(const Grid& givens, const Grid& entries, const Rules& rules) {
  const Grid solution = only_solution(givens, rules);
  Explanation explanation = explain_fully(givens, entries, solution, rules);
  for (const Cell cell : rules.cells()) {
    if (entries[cell] == solution[cell]) explanation.start[cell] = entries[cell];
  }
  find_steps(explanation, solution, Until::next_digit);
  return explanation;
}

Difficulty difficulty_of(const Grid& givens, const Rules& rules) {
  Difficulty hardest = Difficulty::easy;
  for (Pencilmarks board(givens, rules); !board.full();) {
    const std::optional<Step> step = easiest_pattern(board);
    if (!step) return Difficulty::expert;
    hardest = std::max(hardest, difficulty_needing(step->technique));
    board.apply(*step);
  }
  return hardest;
}

}  // namespace sudokusnap
