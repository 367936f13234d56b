#include "reconcile/reconcile.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "reconcile/covers.hpp"
#include "reconcile/glare.hpp"
#include "reconcile/groupings.hpp"
#include "reconcile/killer.hpp"
#include "reconcile/layouts.hpp"
#include "reconcile/looks.hpp"
#include "reconcile/refusals.hpp"
#include "reconcile/solved.hpp"

namespace sudokusnap {
namespace {

// To say that a puzzle is faulty, every clue together must be this likely to be read right: here no
// solution confirms the reading, and a misread clue looks the same as a misprint.
constexpr double kClearReading = 0.95;
// And it must stay faulty without the clues that are less sure than this of their digit or their role.
constexpr float kSureClue = 0.99F;
// Hardly any published puzzle lacks a clue, so even a small chance that one is hidden is the better
// explanation.
constexpr float kSurelyEmpty = 0.99F;
// Between ink and ground. A blot on a clue can pass for an app's highlight.
constexpr float kBlotLevels = 110;

constexpr std::size_t kLeastDoubtfulShown = 3;
// With clues in fewer cells than one in this many, the puzzle was copied out by hand.
constexpr int kCellsForEachClue = 10;
constexpr int kCellsForEachUsualClue = 4;

void take_handwriting_as_givens_if_alone(Reading& reading) {
  const Interpretations cells = first_reading(reading);
  if (std::ranges::count_if(cells, &Interpretation::given) >= std::ssize(cells) / kCellsForEachClue) return;
  for (CellReading& cell : reading.cells) cell.given = std::max(cell.given, kSettledRole);
}

void correct(Reading& reading, const Correction& correction, const Rules& rules) {
  if (correction.is_sum()) {
    if (!reading.cages)
      throw Failure("no_such_cell", "--set: no cages were found, so there is no sum to correct.");
    return correct_sum(*reading.cages, correction, rules);
  }
  CellReading& cell = reading.cells[correction.cell(rules)];
  const Interpretation before = interpret(cell);
  cell.digit = {};
  cell.digit[correction.digit(rules)] = 1;
  cell.hidden = 0;
  cell.given = correction.makes_entry(before.digit != 0 && !before.given) ? 0.F : 1.F;
  cell.is_corrected = true;
}

// Wrong entries in a faint colour may all pass for clues together, so they are all set aside together.
bool is_unsolvable_by_sure_clues(const Reading& reading, const Verdict& verdict,
                                 const ReconcileOptions& options) {
  const Rules& rules = verdict.rules;
  Interpretations cells = first_reading(reading);
  for (const Cell cell : givens_in_other_ink(verdict.givens, reading)) cells[cell].given = false;
  for (const Cell cell : rules.cells()) {
    const CellReading& seen = reading.cells[cell];
    cells[cell].given &= std::min(seen.given, clue_certainty(seen)) >= kSureClue;
  }
  return judge_cells(cells, rules, options).status == Status::unsolvable;
}

// More clues cannot mend a clash, so it is no matter whether the handwriting beside one holds any.
bool is_clear_clash_in_print(const Verdict& verdict, const Reading& reading) {
  if (verdict.conflicts.empty() || !reading.handwritten) return false;
  float chance = reading.alignment;
  for (const Cell cell : verdict.rules.cells()) {
    const CellReading& seen = reading.cells[cell];
    chance *= verdict.entries[cell] != 0 ? 1 - seen.hidden : clue_certainty(seen);
  }
  return chance >= kClearReading;
}

bool is_surely_short_of_clues(const Reading& reading, const Rules& rules, const ReconcileOptions& options) {
  Interpretations cells = first_reading(reading);
  if (has_glare(reading)) return false;
  const bool is_screen = reading.has_flat_ground();
  const auto may_hide_a_clue = [&](Cell cell) {
    const CellReading& seen = reading.cells[cell];
    const bool is_inked = is_screen && distance_between(seen.paper, seen.ink) > kBlotLevels;
    return cells[cell].digit == 0 && (is_inked || clue_certainty(seen) < kSurelyEmpty);
  };
  if (std::ranges::any_of(rules.cells(), may_hide_a_clue)) return false;
  // Only colour or shading tells a typed entry from a clue, and an app may use them the other way round.
  for (Interpretation& cell : cells) cell.given |= !reading.handwritten;
  return judge_cells(cells, rules, options).status == Status::ambiguous;
}

// A puzzle with only a handful of digits does not lack a clue or two: it has other rules, or is no puzzle.
// Small marks fade long before the digits do.
bool may_have_unseen_rules(const Reading& reading) {
  constexpr int kCellsForEachDigit = 6;
  constexpr float kFaintPrint = 110;  // Levels between ink and ground.
  std::ptrdiff_t digits = 0;
  std::ptrdiff_t faint = 0;
  for (const CellReading& cell : reading.cells) {
    if (cell.likeliest() == 0) continue;
    ++digits;
    faint += distance_between(cell.paper, cell.ink) < kFaintPrint ? 1 : 0;
  }
  return kCellsForEachDigit * digits < std::ssize(reading.cells) && 2 * faint > digits;
}

bool is_one_clash_in_a_line(const Verdict& verdict) {
  constexpr std::size_t kMostCells = 4;  // One digit may clash in its row, its column and its box.
  const std::vector<Cell>& cells = verdict.conflicts;
  const int width = verdict.rules.width();
  const auto clashes_in_line = [&](Cell one) {
    return std::ranges::any_of(cells, [&](Cell other) {
      return one != other && verdict.givens[one] == verdict.givens[other] &&
             (one / width == other / width || one % width == other % width);
    });
  };
  return cells.size() <= kMostCells && std::ranges::any_of(cells, clashes_in_line);
}

void doubt_the_digits(Verdict& verdict, const Reading& reading) {
  const auto certainty = [&](Cell cell) { return clue_certainty(reading.cells[cell]); };
  std::vector<Cell> cells = verdict.rules.cells();
  std::ranges::stable_sort(cells, {}, certainty);
  for (const Cell cell : cells) {
    const bool needed = verdict.doubtful.size() < kLeastDoubtfulShown && certainty(cell) < 1;
    if (needed || certainty(cell) < kDoubtfulCell) verdict.doubtful.push_back(cell);
  }
  std::ranges::sort(verdict.doubtful);
  const bool clash = !verdict.conflicts.empty();
  const Cell first = clash ? std::ranges::min(verdict.conflicts, {}, certainty) : cells.front();
  withdraw(verdict, kDoubtfulReading,
           "The digits cannot be read with confidence. " +
               (clash ? "As read, they clash at " + verdict.rules.names_of(verdict.conflicts) +
                            ". Check those, then"
                      : std::string("Check")) +
               " the doubtful cells, and correct any with --set " + verdict.rules.name_of(first) +
               "=DIGIT (or =. for an empty cell).");
}

Verdict judge_unsolved(const Reading& reading, const PossibleRules& possible,
                       const ReconcileOptions& options) {
  const Rules& rules = possible.likeliest;
  Verdict verdict = judge_cells(first_reading(reading), rules, options);
  verdict.confidence = reading.alignment;
  for (const Cell cell : rules.cells()) verdict.confidence *= clue_certainty(reading.cells[cell]);
  const bool is_clear = verdict.confidence >= kClearReading || is_clear_clash_in_print(verdict, reading);

  const bool is_short = verdict.status == Status::ambiguous;
  const bool has_usual_clues = kCellsForEachUsualClue * verdict.givens.digit_count() >= rules.cell_count();
  // Handwriting strays over lines too, and a puzzle that only lacks a hidden clue has nearly all that it
  // needs.
  const bool needs_more_rules = is_short && !(has_usual_clues && has_hidden_cell(reading, rules));
  if (!possible.unexplained.empty() && verdict.status != Status::solved &&
      (needs_more_rules || is_clear || options.variant)) {
    name_unknown_rules(verdict, possible.unexplained, options);
    return verdict;
  }
  if (verdict.status == Status::uncertain && is_clear) return verdict;
  if (is_short && !options.variant && is_clear && may_have_unseen_rules(reading)) {
    withdraw(
        verdict, kDoubtfulReading,
        "So few digits leave many solutions, and the picture is too faint to show whether the puzzle has "
        "cages or other marks. If it has none, name its rules with --variant.");
    return verdict;
  }
  const bool is_faulty = is_short ? is_surely_short_of_clues(reading, rules, options)
                                  : verdict.status == Status::unsolvable &&
                                        is_unsolvable_by_sure_clues(reading, verdict, options);
  // Under the wrong regions, this many digits would clash in many places. More houses cannot mend a clash.
  const bool regions_fit = has_usual_clues && (is_short || is_one_clash_in_a_line(verdict));
  const bool rules_are_plain =
      (possible.shading_is_plain || !is_short) && (possible.regions_are_plain || regions_fit);
  if (!is_faulty || !is_clear) {
    doubt_the_digits(verdict, reading);
  } else if (!rules_are_plain) {
    withdraw(verdict, kDoubtfulReading,
             "The digits give no single solution, but the lines do not show clearly what the rules are. If "
             "this is a Sudoku, name them with --variant.");
  }
  return verdict;
}

}  // namespace

Verdict reconcile(Reading reading, const ReconcileOptions& options, std::span<const Correction> corrections) {
  const PossibleRules possible = possible_rules(reading, options.variant);
  if (possible.rules.empty()) {
    return {.status = Status::no_grid,
            .reason = "no_grid_found",
            .message = "The grid does not show such regions."};
  }
  doubt_clues_beside_covers(reading);
  doubt_digits_in_glare(reading);
  if (!reading.cages) take_handwriting_as_givens_if_alone(reading);
  for (const Correction& correction : corrections) correct(reading, correction, possible.likeliest);
  if (possible.walls_are_covered) {
    Verdict verdict = judge_cells(first_reading(reading), possible.likeliest, options);
    withdraw(verdict, kDoubtfulReading,
             "Something covers part of the grid, so the shapes of its regions cannot be told for sure.");
    return verdict;
  }
  if (reading.cages) return reconcile_killer(reading, possible, options);
  // Rules under which the digits need no repair come before any under which they do.
  std::vector<Rules> in_order = possible.rules;
  if (in_order.size() > 1) {
    std::stable_partition(in_order.begin(), in_order.end(), [&](const Rules& rules) {
      return judge_cells(first_reading(reading), rules, options).status == Status::solved;
    });
  }
  for (const Rules& rules : in_order) {
    std::optional<Verdict> solved = solve_best_grouping(reading, rules, options);
    if (!solved) continue;
    // So many givens, in two inks, are a few clues and the entries that the marks led a player to.
    if (!possible.unexplained.empty() && 2 * solved->givens.digit_count() > rules.cell_count() &&
        are_in_two_inks(solved->givens, reading))
      name_unknown_rules(*solved, possible.unexplained, options);
    return *std::move(solved);
  }
  return judge_unsolved(reading, possible, options);
}

}  // namespace sudokusnap
