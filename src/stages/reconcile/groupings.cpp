#include "reconcile/groupings.hpp"

#include <algorithm>
#include <climits>

#include "reconcile/entries.hpp"
#include "reconcile/looks.hpp"
#include "reconcile/solved.hpp"

namespace sudokusnap {
namespace {

// Another group of digits is taken for the puzzle only if it makes no more than so many entries wrong.
constexpr std::size_t kMostMistakesWhenRegrouped = 4;

Reading regrouped(Reading reading, const Grouping& grouping) {
  for (std::size_t index = 0; index < reading.cells.size(); ++index) {
    CellReading& cell = reading.cells[index];
    if (cell.likeliest() != 0 && !cell.is_corrected)
      cell.given = grouping.is_given[index] ? kSettledRole : 1 - kSettledRole;
  }
  return reading;
}

// A full grid is symmetric whoever filled it.
bool is_symmetric(const Grid& givens) {
  return givens.digit_count() < givens.size() &&
         std::equal(givens.begin(), givens.end(), std::reverse_iterator(givens.end()),
                    [](Digit one, Digit other) { return (one == 0) == (other == 0); });
}

// The digits that a verdict has to call wrong, or to take otherwise than the reading had them.
int surprises_in(const Verdict& verdict, const Reading& reading) {
  return static_cast<int>(std::ranges::count_if(verdict.rules.cells(), [&](Cell cell) {
    const Interpretation first = interpret(reading.cells[cell]);
    return first.digit != 0 &&
           (first.digit != (*verdict.solution)[cell] || first.given != (verdict.givens[cell] != 0));
  }));
}

// Beside real handwriting, print that is merely darker than the rest is no entry.
bool calls_print_a_mistake(const Verdict& verdict, const Reading& reading) {
  constexpr float kPlainPrint = 0.95F;
  return reading.handwritten && !reading.has_flat_ground() &&
         std::ranges::any_of(verdict.mistakes, [&](const Mistake& mistake) {
           return reading.cells[mistake.cell].given >= kPlainPrint;
         });
}

// Noise can set a digit or two apart. Where they are all wrong, a misread clue is the better explanation.
bool only_excuses_clues(const Verdict& verdict, const Reading& reading) {
  return !verdict.mistakes.empty() && std::ssize(verdict.mistakes) == verdict.entries.digit_count() &&
         is_untouched_paper(reading);
}

// An app may show all of one digit in a colour of its own, and those are no entries.
bool has_several_digits(const Grid& grid) {
  const Digit most = std::ranges::max(grid);
  return std::ranges::any_of(grid, [&](Digit digit) { return digit != 0 && digit != most; });
}

// Of two ways to split the digits that give the same solution.
bool is_better_split(const Verdict& other, const Verdict& own, const Grouping& grouping) {
  // A killer's few givens follow no pattern.
  if (own.rules.cages().empty() && is_symmetric(other.givens) != is_symmetric(own.givens))
    return is_symmetric(other.givens);
  // A puzzle has few clues to spare, so in a game under way, doubtful ones that it does not need are entries.
  const bool is_telling = grouping.by_colour || (grouping.by_doubt && !own.entries.is_blank());
  const auto keeps_entry = [&](Cell cell) { return own.entries[cell] == 0 || other.entries[cell] != 0; };
  return is_telling && has_several_digits(other.entries) && other.givens != own.givens &&
         std::ranges::all_of(own.rules.cells(), keeps_entry);
}

}  // namespace

std::optional<Verdict> solve_best_grouping(const Reading& reading, const Rules& rules,
                                           const ReconcileOptions& options) {
  std::optional<Verdict> best = find_solved(reading, rules, options);
  int fewest = best ? surprises_in(*best, reading) : INT_MAX;
  if (best) check_entries(*best, reading);
  // A hidden clue explains a failure better than a mix-up does, and an entry must not stand in for it.
  if (!best && rules.side() <= kClassicSide && has_hidden_cell(reading, rules) && !reading.has_flat_ground())
    return best;
  for (const Grouping& grouping : options.repair ? groupings_by_look(reading) : std::vector<Grouping>()) {
    const Reading other = regrouped(reading, grouping);
    const Verdict plain = judge_cells(first_reading(other), rules, options);
    if (plain.status != Status::solved || plain.mistakes.size() > kMostMistakesWhenRegrouped) continue;
    if (calls_print_a_mistake(plain, reading) || only_excuses_clues(plain, reading)) continue;
    const auto surprises = static_cast<int>(plain.mistakes.size());
    const bool is_more_like_a_puzzle =
        best && plain.solution == best->solution && is_better_split(plain, *best, grouping);
    if (surprises >= fewest && !is_more_like_a_puzzle) continue;
    if (std::optional<Verdict> verdict = find_solved(other, rules, options)) {
      check_entries(*verdict, other);
      best = std::move(verdict);
      fewest = surprises;
    }
  }
  return best;
}

}  // namespace sudokusnap
