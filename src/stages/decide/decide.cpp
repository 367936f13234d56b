#include "decide/decide.hpp"

#include "base/words.hpp"
#include "decide/entries.hpp"
#include "decide/notes.hpp"
#include "decide/refusals.hpp"
#include "infer/cages.hpp"
#include "infer/calibration.hpp"
#include "infer/likelihood.hpp"

namespace sudokusnap {
namespace {

using Kind = Hypothesis::Kind;

// The hypothesis's givens, and every other digit as it was read.
Verdict as_read(const Hypothesis& hypothesis, const Evidence& evidence) {
  Verdict verdict{.rules = hypothesis.rules, .givens = hypothesis.givens, .entries = Grid(evidence.width())};
  for (const Cell cell : verdict.rules.cells()) {
    const CellReading& seen = evidence.cells[cell];
    if (verdict.givens[cell] == 0) verdict.entries[cell] = seen.likeliest();
    verdict.confidence *= clue_certainty(seen, verdict.givens[cell], hypothesis.given_chance[cell]);
  }
  verdict.conflicts = verdict.rules.clashing_cells(verdict.givens);
  return verdict;
}

void note_sums(Verdict& verdict, const CageReading& reading) {
  for (const Cage& cage : verdict.rules.cages()) {
    const SumOdds& odds = reading[sum_cell_of(cage, reading)].sum;
    const Cell first = cage.cells.front();
    if (const int read = likeliest_sum(odds); read != cage.sum) {
      verdict.repairs.push_back({first, static_cast<Digit>(read), static_cast<Digit>(cage.sum), true});
    } else if (odds[read] < kDoubtfulCell && std::ranges::count(verdict.doubtful, first) == 0) {
      verdict.doubtful.push_back(first);
    }
  }
  std::ranges::sort(verdict.doubtful);
}

bool are_sums_last(const Rules& rules, const CageReading& reading) {
  const auto is_last = [&](const Cage& cage) { return sum_cell_of(cage, reading) == cage.cells.back(); };
  return 3 * std::ranges::count_if(rules.cages(), is_last) > 2 * std::ssize(rules.cages());
}

Verdict state_or_refuse(const std::vector<Hypothesis>& ranked, const Evidence& evidence,
                        const VerdictOptions& options) {
  const Hypothesis& best = ranked.front();
  double rest = 0;
  double other_solutions = 0;
  for (const Hypothesis& rival : std::span(ranked).subspan(1)) {
    rest += std::exp(best.cost - rival.cost);
    if (rival.solution) other_solutions += std::exp(best.cost - rival.cost);
  }

  if (!best.is_statement() || !outweighs(1, rest) || !outweighs(1, other_solutions, kSolutionMargin)) {
    const Hypothesis& cause = *std::ranges::find_if(
        ranked, [](const Hypothesis& each) { return !each.is_statement() && each.kind != Kind::unexplored; });
    if (cause.kind == Kind::not_a_sudoku)
      return {.status = Status::no_grid,
              .reason = "no_grid_found",
              .message = "The grid does not show such a puzzle."};
    // Where it is two solutions that are close, nothing further down is the cause.
    const bool is_near = cause.cost < best.cost + kMargin ||
                         (best.kind == Kind::unexplored && cause.kind == Kind::unknown_rules);
    return refusal(as_read(cause, evidence), is_near ? cause.kind : Kind::misread, cause, evidence, options);
  }
  if (best.kind != Kind::proper) {
    const Verdict read = as_read(best, evidence);
    Verdict verdict = judge(read.givens, read.entries, read.rules, options);
    verdict.confidence = read.confidence;
    return verdict;
  }
  Verdict verdict = solved_verdict(best, evidence, options);
  if (evidence.cages) note_sums(verdict, *evidence.cages);
  const auto is_inferred = [&](const AnyConstraint& rule) {
    return rule->cells().empty() && lower_case(options.rules).find(rule->kind()) == std::string::npos &&
           rule->kind().starts_with("all-");
  };
  if (std::ranges::any_of(verdict.rules.layout().constraints, is_inferred))
    verdict.message = "The marks alone leave several solutions, so every possible one is taken to be drawn.";
  verdict.confidence /= 1 + rest;
  return verdict;
}

}  // namespace

Verdict decide(const std::vector<Hypothesis>& ranked, const Evidence& evidence,
               const VerdictOptions& options) {
  Verdict verdict = state_or_refuse(ranked, calibrated(evidence, options.priors), options);
  if (evidence.cages) verdict.sums_are_last = are_sums_last(verdict.rules, *evidence.cages);
  verdict.notes = decide_notes(evidence, verdict, options.priors);
  return verdict;
}

}  // namespace sudokusnap
