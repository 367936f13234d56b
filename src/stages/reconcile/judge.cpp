#include <utility>

#include "reconcile/reconcile.hpp"

namespace sudokusnap {
namespace {

void correct(Verdict& verdict, const Correction& correction) {
  const Cell cell = correction.cell(verdict.rules);
  const bool is_entry = correction.makes_entry(verdict.entries[cell] != 0);
  verdict.givens[cell] = verdict.entries[cell] = 0;
  (is_entry ? verdict.entries : verdict.givens)[cell] = correction.digit(verdict.rules);
}

void conclude_solved(Verdict& verdict, const Grid& solution) {
  verdict.status = Status::solved;
  verdict.solution = solution;
  if (verdict.entries.is_blank()) return;
  for (const Cell cell : verdict.rules.cells()) {
    const Digit entered = verdict.entries[cell];
    if (entered != 0 && entered != solution[cell])
      verdict.mistakes.push_back({cell, entered, solution[cell]});
  }
}

void conclude_unsolvable(Verdict& verdict) {
  verdict.status = Status::unsolvable;
  verdict.conflicts = verdict.rules.clashing_cells(verdict.givens);
  if (verdict.conflicts.empty()) {
    verdict.reason = "no_solution";
    verdict.message = "No grid fits these givens. Check them for a misprint, and change a cell with --set.";
    return;
  }
  verdict.reason = "clashing_givens";
  verdict.message = "The givens clash at " + verdict.rules.names_of(verdict.conflicts) +
                    ". Check them for a misprint, and change a cell with --set.";
}

void conclude_ambiguous(Verdict& verdict, std::vector<Grid> solutions, const ReconcileOptions& options) {
  verdict.status = Status::ambiguous;
  verdict.reason = "several_solutions";
  verdict.count_capped = verdict.solution_count >= options.max_solutions;
  verdict.examples = std::move(solutions);
  const bool diagonals_settle_it =
      verdict.rules.variant() == Variant{} &&
      find_solutions(verdict.givens, with_diagonals(verdict.rules), 2, options.engine).size() == 1;
  verdict.message = diagonals_settle_it
                        ? "The classic rules leave several solutions, and the diagonal rule would settle it. "
                          "If this is a Sudoku X, use --variant diagonal."
                        : "The givens leave several solutions. If a clue is missing, add it with --set.";
}

}  // namespace

Verdict judge(const Grid& givens, const Grid& entries, const ReconcileOptions& options,
              std::span<const Correction> corrections) {
  Verdict verdict;
  verdict.rules = options.rules;
  verdict.givens = givens;
  verdict.entries = entries;
  for (const Correction& correction : corrections) correct(verdict, correction);

  std::vector<Grid> solutions =
      find_solutions(verdict.givens, verdict.rules, options.max_solutions, options.engine);
  verdict.solution_count = static_cast<int>(solutions.size());
  if (solutions.size() == 1) {
    conclude_solved(verdict, solutions.front());
  } else if (solutions.empty()) {
    conclude_unsolvable(verdict);
  } else {
    conclude_ambiguous(verdict, std::move(solutions), options);
  }
  return verdict;
}

}  // namespace sudokusnap
