#include <utility>

#include "reconcile/reconcile.hpp"

namespace sudokusnap {
namespace {

void correct(Verdict& verdict, const Correction& correction) {
  const bool is_entry = correction.kind == Correction::Kind::entry ||
                        (correction.kind == Correction::Kind::keep && verdict.entries[correction.cell] != 0);
  verdict.givens[correction.cell] = is_entry ? 0 : correction.digit;
  verdict.entries[correction.cell] = is_entry ? correction.digit : 0;
}

void conclude_solved(Verdict& verdict, const Grid& solution) {
  verdict.status = Status::solved;
  verdict.solution = solution;
  if (verdict.entries == Grid{}) return;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit entered = verdict.entries[cell];
    if (entered != 0 && entered != solution[cell])
      verdict.mistakes.push_back({cell, entered, solution[cell]});
  }
}

void conclude_unsolvable(Verdict& verdict) {
  verdict.status = Status::unsolvable;
  verdict.conflicts = clashing_cells(verdict.givens, verdict.variant);
  if (verdict.conflicts.empty()) {
    verdict.reason = "no_solution";
    verdict.message = "No grid fits these givens. Check them for a misprint, and change a cell with --set.";
    return;
  }
  verdict.reason = "clashing_givens";
  verdict.message = "The givens clash at";
  for (const Cell cell : verdict.conflicts) verdict.message.append(" ").append(cell_name(cell));
  verdict.message += ". Check them for a misprint, and change a cell with --set.";
}

void conclude_ambiguous(Verdict& verdict, std::vector<Grid> solutions, const ReconcileOptions& options) {
  verdict.status = Status::ambiguous;
  verdict.reason = "several_solutions";
  verdict.count_capped = verdict.solution_count >= options.max_solutions;
  verdict.examples = std::move(solutions);
  const bool diagonals_settle_it =
      verdict.variant == Variant::classic &&
      find_solutions(verdict.givens, Variant::diagonal, 2, options.engine).size() == 1;
  verdict.message = diagonals_settle_it
                        ? "The classic rules leave several solutions, and the diagonal rule would settle it. "
                          "If this is a Sudoku X, use --variant diagonal."
                        : "The givens leave several solutions. If a clue is missing, add it with --set.";
}

}  // namespace

Verdict judge(const Grid& givens, const Grid& entries, const ReconcileOptions& options,
              std::span<const Correction> corrections) {
  Verdict verdict;
  verdict.variant = options.variant.value_or(Variant::classic);
  verdict.givens = givens;
  verdict.entries = entries;
  for (const Correction& correction : corrections) correct(verdict, correction);

  std::vector<Grid> solutions =
      find_solutions(verdict.givens, verdict.variant, options.max_solutions, options.engine);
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
