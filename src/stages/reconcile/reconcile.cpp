#include "reconcile/reconcile.hpp"

#include <algorithm>
#include <cmath>

#include "reconcile/evidence.hpp"
#include "reconcile/search.hpp"

namespace sudokusnap {
namespace {

// Nats: a solution must be about 150 times as likely as any other.
constexpr float kLeadNeeded = 5;
// Nats: a few doubtful clues, or when entries count as evidence, a few mistakes as well.
constexpr float kMostCostFromGivens = 14;
constexpr float kMostCostWithEntries = 22;
// Some tens of milliseconds. A clear reading needs one call.
constexpr int kSolverCalls = 10000;

// A printed digit that the reader gave less chance than this of being anything else is never overruled,
constexpr float kLeastRepair = 0.01F;
// and all such repairs together must keep this much.
constexpr float kLeastRepairs = 0.002F;
// Entries that turn out to be needed as clues must together have had this much chance of being clues.
constexpr float kLeastPromotions = 1e-5F;
// With more wrong entries than this, a misread clue is as good an explanation, so none may be repaired.
constexpr std::size_t kMostMistakesWithRepairs = 3;

// To say that a puzzle is faulty, every clue together must be this likely to be read right: here no
// solution confirms the reading, and a misread clue looks the same as a misprint.
constexpr double kClearReading = 0.95;
// And it must stay faulty without the clues that are less sure than this not to be entries.
constexpr float kSureClue = 0.98F;
// Hardly any published puzzle lacks a clue, so even a small chance that one is hidden is the better
// explanation.
constexpr float kSurelyEmpty = 0.99F;
constexpr float kDoubtfulCell = 0.9F;
constexpr std::size_t kLeastDoubtfulShown = 3;

// With fewer clues than any puzzle has, and more entries, the puzzle was copied out by hand.
constexpr int kFewestGivens = 8;
constexpr float kCopiedOutGiven = 0.99F;

using Interpretations = std::vector<Interpretation>;

Verdict judge_cells(const Interpretations& cells, const ReconcileOptions& options) {
  Grid givens(options.rules.width());
  Grid entries = givens;
  for (const Cell cell : options.rules.cells())
    (cells[cell].given ? givens : entries)[cell] = cells[cell].digit;
  return judge(givens, entries, options);
}

Interpretations first_reading(const Reading& reading) {
  Interpretations cells(reading.cells.size());
  std::ranges::transform(reading.cells, cells.begin(),
                         [](const CellReading& cell) { return interpret(cell); });
  return cells;
}

void take_handwriting_as_givens_if_alone(Reading& reading) {
  const Interpretations cells = first_reading(reading);
  if (std::ranges::count_if(cells, &Interpretation::given) >= kFewestGivens) return;
  for (CellReading& cell : reading.cells) cell.given = std::max(cell.given, kCopiedOutGiven);
}

void correct(Reading& reading, const Correction& correction, const Rules& rules) {
  CellReading& cell = reading.cells[correction.cell(rules)];
  const Interpretation before = interpret(cell);
  cell = {.digit = {},
          .hidden = 0,
          .given = correction.makes_entry(before.digit != 0 && !before.given) ? 0.F : 1.F};
  cell.digit[correction.digit(rules)] = 1;
}

// Turns the correct entries that look most like clues into clues, until the clues have one solution.
Verdict judge_promoting_entries(Interpretations cells, const Reading& reading, const Grid& solution,
                                const ReconcileOptions& options) {
  Verdict verdict = judge_cells(cells, options);
  for (float chance = 1; verdict.status == Status::ambiguous;) {
    const auto promise = [&](Cell cell) {
      const bool helps =
          verdict.examples[0][cell] != solution[cell] || verdict.examples[1][cell] != solution[cell];
      return helps && verdict.entries[cell] == solution[cell] ? reading.cells[cell].given : 0.F;
    };
    Cell best = 0;
    for (const Cell cell : options.rules.cells()) best = promise(cell) > promise(best) ? cell : best;
    chance *= promise(best);
    if (chance < kLeastPromotions) break;
    cells[best].given = true;
    verdict = judge_cells(cells, options);
  }
  return verdict;
}

// The verdict that follows from the likeliest solution, unless it asks too much of the reading.
std::optional<Verdict> accept(const LikeliestSolution& likeliest, const Reading& reading,
                              const ReconcileOptions& options) {
  if (likeliest.lead < kLeadNeeded) return std::nullopt;
  const Interpretations first = first_reading(reading);
  Interpretations cells = first;
  std::vector<Repair> repairs;
  float repair_chance = 1;
  for (Cell cell = 0; options.repair && cell < std::ssize(cells); ++cell) {
    cells[cell] = interpret(reading.cells[cell], likeliest.solution[cell], options.rules.side());
    if (cells[cell].digit != first[cell].digit)
      repairs.push_back({cell, first[cell].digit, cells[cell].digit});
    if (first[cell].given && first[cell].digit != likeliest.solution[cell]) {
      if (cells[cell].plausibility < kLeastRepair) return std::nullopt;
      repair_chance *= cells[cell].plausibility;
    }
  }
  Verdict verdict = options.repair ? judge_promoting_entries(cells, reading, likeliest.solution, options)
                                   : judge_cells(cells, options);
  if (verdict.solution != likeliest.solution || repair_chance < kLeastRepairs) return std::nullopt;
  if (repair_chance < 1 && verdict.mistakes.size() > kMostMistakesWithRepairs) return std::nullopt;

  verdict.repairs = std::move(repairs);
  for (const Cell cell : options.rules.cells()) {
    if (cells[cell].certainty < kDoubtfulCell) verdict.doubtful.push_back(cell);
    if (verdict.entries[cell] == 0) verdict.confidence *= cells[cell].certainty;
  }
  return verdict;
}

std::optional<Verdict> find_solved(const Reading& reading, const ReconcileOptions& options) {
  // Entries come second, because a player may have gone wrong in any number of them.
  for (const auto& [evidence, most_cost] : {std::pair{Evidence::givens, kMostCostFromGivens},
                                            std::pair{Evidence::givens_and_entries, kMostCostWithEntries}}) {
    const auto likeliest = find_likeliest(costs_of(reading, options.rules.side(), evidence), options.rules,
                                          options.engine, {most_cost, kLeadNeeded, kSolverCalls});
    if (!likeliest) continue;
    if (auto verdict = accept(*likeliest, reading, options)) return verdict;
  }
  return std::nullopt;
}

// Wrong entries in a faint colour may all pass for clues together, so they are all set aside together.
bool is_unsolvable_by_sure_clues(const Reading& reading, const ReconcileOptions& options) {
  Interpretations cells = first_reading(reading);
  for (const Cell cell : options.rules.cells()) cells[cell].given &= reading.cells[cell].given >= kSureClue;
  return judge_cells(cells, options).status == Status::unsolvable;
}

bool is_surely_short_of_clues(const Reading& reading, const ReconcileOptions& options) {
  Interpretations cells = first_reading(reading);
  const auto may_hide_a_clue = [](const CellReading& cell) {
    return cell.likeliest() == 0 && clue_certainty(cell) < kSurelyEmpty;
  };
  if (std::ranges::any_of(reading.cells, may_hide_a_clue)) return false;
  // Only colour or shading tells a typed entry from a clue, and an app may use them the other way round.
  for (Interpretation& cell : cells) cell.given |= !reading.handwritten;
  return judge_cells(cells, options).status == Status::ambiguous;
}

void declare_uncertain(Verdict& verdict, const Reading& reading) {
  const auto certainty = [&](Cell cell) { return clue_certainty(reading.cells[cell]); };
  std::vector<Cell> cells = verdict.rules.cells();
  std::ranges::stable_sort(cells, {}, certainty);
  for (const Cell cell : cells) {
    const bool needed = verdict.doubtful.size() < kLeastDoubtfulShown && certainty(cell) < 1;
    if (needed || certainty(cell) < kDoubtfulCell) verdict.doubtful.push_back(cell);
  }
  std::ranges::sort(verdict.doubtful);

  verdict.status = Status::uncertain;
  verdict.reason = "doubtful_reading";
  verdict.message =
      "The digits cannot be read with confidence. Retake the photo closer, sharp and evenly lit, or check "
      "the doubtful cells and give their digits with --set, such as --set " +
      verdict.rules.name_of(cells.front()) + "=7 (or =. for an empty cell).";
  verdict.solution.reset();
  verdict.examples.clear();
  verdict.mistakes.clear();
}

bool needs_diagonals(const Reading& reading, ReconcileOptions options) {
  if (!options.may_add_diagonals || !reading.diagonals_marked) return false;
  options.max_solutions = 2;
  return judge_cells(first_reading(reading), options).status != Status::solved;
}

}  // namespace

Verdict reconcile(Reading reading, const ReconcileOptions& options, std::span<const Correction> corrections) {
  take_handwriting_as_givens_if_alone(reading);
  for (const Correction& correction : corrections) correct(reading, correction, options.rules);

  ReconcileOptions settled = options;
  if (needs_diagonals(reading, options)) settled.rules = with_diagonals(options.rules);
  if (auto solved = find_solved(reading, settled)) return *std::move(solved);

  Verdict verdict = judge_cells(first_reading(reading), settled);
  verdict.confidence = reading.alignment;
  for (const CellReading& cell : reading.cells) verdict.confidence *= clue_certainty(cell);
  const bool is_faulty =
      (verdict.status == Status::ambiguous && is_surely_short_of_clues(reading, settled)) ||
      (verdict.status == Status::unsolvable && is_unsolvable_by_sure_clues(reading, settled));
  if (!is_faulty || verdict.confidence < kClearReading) declare_uncertain(verdict, reading);
  return verdict;
}

}  // namespace sudokusnap
