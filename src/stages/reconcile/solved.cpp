#include "reconcile/solved.hpp"

#include <algorithm>

#include "reconcile/search.hpp"

namespace sudokusnap {
namespace {

// Nats: a solution must be about 150 times as likely as any other.
constexpr float kLeadNeeded = 5;
// Tesseract, which reads the large grids, is calibrated on spoilt glyphs too and is never as sure as a
// network.
constexpr float kLeadNeededForSymbols = 3.5F;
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

float lead_needed(const Rules& rules) {
  return rules.side() > kClassicSide ? kLeadNeededForSymbols : kLeadNeeded;
}

// Turns the correct entries that look most like clues into clues, until the clues have one solution.
Verdict judge_promoting_entries(Interpretations cells, const Reading& reading, const Grid& solution,
                                const Rules& rules, const ReconcileOptions& options) {
  Verdict verdict = judge_cells(cells, rules, options);
  for (float chance = 1; verdict.status == Status::ambiguous;) {
    const auto promise = [&](Cell cell) {
      const bool helps =
          verdict.examples[0][cell] != solution[cell] || verdict.examples[1][cell] != solution[cell];
      return helps && verdict.entries[cell] == solution[cell] ? reading.cells[cell].given : 0.F;
    };
    Cell best = 0;
    for (const Cell cell : rules.cells()) best = promise(cell) > promise(best) ? cell : best;
    chance *= promise(best);
    if (chance < kLeastPromotions) break;
    cells[best].given = true;
    verdict = judge_cells(cells, rules, options);
  }
  return verdict;
}

// With a clue hidden, one wrong entry can settle a puzzle as well as a right one. It takes many to bear each
// other out.
bool rests_on_few_entries(const Verdict& verdict, const Reading& reading) {
  constexpr int kFewestThatAgree = 8;
  // Glare may hide a clue unseen, so a digit that is plainly an entry is never enough.
  constexpr float kPlainEntry = 0.04F;
  const float least_given = has_hidden_cell(reading, verdict.rules) ? 0.5F
                            : reading.handwritten                   ? kPlainEntry
                                                                    : 0;
  const auto is_promoted = [&](Cell cell) {
    return verdict.givens[cell] != 0 && reading.cells[cell].given < least_given;
  };
  return verdict.entries.digit_count() < kFewestThatAgree &&
         std::ranges::any_of(verdict.rules.cells(), is_promoted);
}

// The verdict that follows from the likeliest solution, unless it asks too much of the reading.
std::optional<Verdict> accept(const LikeliestSolution& likeliest, const Reading& reading, const Rules& rules,
                              const ReconcileOptions& options) {
  if (likeliest.lead < lead_needed(rules)) return std::nullopt;
  const Interpretations first = first_reading(reading);
  const bool is_untouched = is_untouched_paper(reading);
  Interpretations cells = first;
  std::vector<Repair> repairs;
  float repair_chance = 1;
  for (Cell cell = 0; options.repair && cell < std::ssize(cells); ++cell) {
    cells[cell] = interpret(reading.cells[cell], likeliest.solution[cell], rules.side());
    if (cells[cell].digit != first[cell].digit)
      repairs.push_back({cell, first[cell].digit, cells[cell].digit});
    if (first[cell].given && first[cell].digit != likeliest.solution[cell]) {
      // On an untouched page, a clue that does not fit is seldom the player's only entry, and wrong at that.
      const bool is_lone_mistake = is_untouched && cells[cell].digit == first[cell].digit;
      const float chance = cells[cell].plausibility * (is_lone_mistake ? kMistakeRate : 1);
      if (chance < kLeastRepair) return std::nullopt;
      repair_chance *= chance;
    }
  }
  Verdict verdict = options.repair
                        ? judge_promoting_entries(cells, reading, likeliest.solution, rules, options)
                        : judge_cells(cells, rules, options);
  if (verdict.solution != likeliest.solution || repair_chance < kLeastRepairs) return std::nullopt;
  if (repair_chance < 1 && verdict.mistakes.size() > kMostMistakesWithRepairs) return std::nullopt;

  if (rests_on_few_entries(verdict, reading)) return std::nullopt;

  verdict.repairs = std::move(repairs);
  for (const Cell cell : rules.cells()) {
    if (cells[cell].certainty < kDoubtfulCell) verdict.doubtful.push_back(cell);
    if (verdict.entries[cell] == 0) verdict.confidence *= cells[cell].certainty;
  }
  return verdict;
}

}  // namespace

bool has_hidden_cell(const Reading& reading, const Rules& rules) {
  constexpr float kMayBeHidden = 0.2F;
  return std::ranges::any_of(rules.cells(),
                             [&](Cell cell) { return reading.cells[cell].hidden >= kMayBeHidden; });
}

bool is_untouched_paper(const Reading& reading) {
  return !reading.has_flat_ground() && std::ranges::none_of(reading.cells, [](const CellReading& cell) {
    return cell.likeliest() != 0 && cell.given < 0.5F;
  });
}

Verdict judge_cells(const Interpretations& cells, const Rules& rules, ReconcileOptions options) {
  if (rules.side() > kClassicSide && options.engine == Engine::fast)
    options.budget = budget_for_reading(rules);
  Grid givens(rules.width());
  Grid entries = givens;
  for (const Cell cell : rules.cells()) (cells[cell].given ? givens : entries)[cell] = cells[cell].digit;
  return judge(givens, entries, rules, options);
}

Interpretations first_reading(const Reading& reading) {
  Interpretations cells(reading.cells.size());
  std::ranges::transform(reading.cells, cells.begin(),
                         [](const CellReading& cell) { return interpret(cell); });
  return cells;
}

std::optional<Verdict> find_solved(const Reading& reading, const Rules& rules,
                                   const ReconcileOptions& options) {
  // No puzzle without cages has so few digits, and the search is slowest on them.
  constexpr int kCellsForEachDigit = 12;
  if (rules.cages().empty() &&
      std::ranges::count_if(reading.cells, &CellReading::likeliest) * kCellsForEachDigit <
          std::ssize(rules.cells()))
    return std::nullopt;
  const bool may_hold_entries =
      std::ranges::any_of(reading.cells, [](const CellReading& cell) { return cell.given < 1; });
  // Entries come second, because a player may have gone wrong in any number of them.
  for (const auto& [evidence, most_cost] : {std::pair{Evidence::givens, kMostCostFromGivens},
                                            std::pair{Evidence::givens_and_entries, kMostCostWithEntries}}) {
    if (evidence == Evidence::givens_and_entries && !may_hold_entries) break;
    const auto likeliest = find_likeliest(costs_of(reading, rules.side(), evidence), rules, options.engine,
                                          {most_cost, lead_needed(rules), kSolverCalls});
    if (!likeliest) continue;
    if (auto verdict = accept(*likeliest, reading, rules, options)) return verdict;
  }
  return std::nullopt;
}

}  // namespace sudokusnap
