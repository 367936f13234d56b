#include "reconcile/entries.hpp"

#include <algorithm>

#include "reconcile/covers.hpp"
#include "reconcile/reconcile.hpp"
#include "reconcile/search.hpp"

namespace sudokusnap {
namespace {

// An entry is called wrong only when the reader gives no more than these chances to its being the right
// digit, to there being no entry, and to its being a clue that was misread.
constexpr float kMostChanceOfRight = 1e-3F;
constexpr float kMostChanceOfRightByHand =
    2.5e-4F;  // An unusual hand fools the reader more surely than type does.
constexpr float kMostChanceOfNone = 0.05F;
constexpr float kMostChanceOfClue = 0.95F;
// The report names the digit, and a mark that is torn between two is often one that was struck out.
constexpr float kLeastChanceOfRead = 0.9F;
// A cell is passed as right or empty only when it is less likely than this to hold a wrong digit.
constexpr float kMostChanceOfWrong = 0.3F;
constexpr float kMostChanceOfWrongInEmpty = 0.07F;  // A faint entry is the commonest one to go unseen.
// Nor is it passed unless one account of it, empty or right, has this much chance by itself.
constexpr float kLeastChanceOfAccount = 0.5F;
// In a puzzle that shows no other entry, a misread digit is an entry only with at least this chance.
constexpr float kLeastChanceOfEntry = 0.1F;

// The reader can take a page's only entry for a clue. The solution then overrules it, as it would a misread
// clue, and the two can be told apart only if the puzzle needs a clue there.
bool is_overruled_and_spare(const Verdict& verdict, Cell cell, Digit read) {
  if (read == 0 || verdict.digits()[cell] == read || verdict.rules.side() > kClassicSide) return false;
  Grid others = verdict.givens;
  others[cell] = 0;
  return judge(others, verdict.entries, verdict.rules, {.budget = budget_for_reading(verdict.rules)})
             .status == Status::solved;
}

}  // namespace

void check_entries(Verdict& verdict, const Reading& reading) {
  if (!verdict.solution) return;
  const bool is_played = !verdict.entries.is_blank();
  const float most_chance_of_right = reading.handwritten ? kMostChanceOfRightByHand : kMostChanceOfRight;
  const auto keep_as_read = [&](Cell cell) {
    verdict.entries[cell] = reading.cells[cell].likeliest();
    std::erase_if(verdict.repairs, [&](const Repair& repair) { return repair.cell == cell; });
  };
  verdict.mistakes.clear();
  for (const Cell index : verdict.rules.cells()) {
    const CellReading& cell = reading.cells[index];
    const Digit correct = (*verdict.solution)[index];
    const Digit read = cell.likeliest();
    const bool is_written = read != 0 && cell.digit[0] + cell.hidden <= kMostChanceOfNone;
    const float wrong = cell.any_digit() - cell.digit[correct];
    if (is_written && read != correct && verdict.givens[index] == 0 &&
        cell.digit[read] >= kLeastChanceOfRead && cell.digit[correct] <= most_chance_of_right &&
        chance_of_cover_beside(reading, index) < kLikelyHidden &&
        cell.given <= (is_played ? kMostChanceOfClue : 0.5F)) {
      keep_as_read(index);
      verdict.mistakes.push_back({index, read, correct});
      continue;
    }
    const bool may_be_entry = 1 - cell.given >= (is_played ? kLeastChanceOfEntry / 10 : kLeastChanceOfEntry);
    const bool is_entered_wrong = verdict.entries[index] != 0 && verdict.entries[index] != correct;
    const bool may_be_wrong = wrong >= (read == 0 ? kMostChanceOfWrongInEmpty : kMostChanceOfWrong) ||
                              std::max(cell.digit[0], cell.digit[correct]) < kLeastChanceOfAccount;
    if (is_entered_wrong ||
        (may_be_wrong && (may_be_entry || is_overruled_and_spare(verdict, index, read))) ||
        (cell.hidden >= kLikelyHidden && verdict.givens[index] == 0)) {
      verdict.unchecked.push_back(index);
      // Nor may it empty a cell that surely holds a digit.
      if (is_written && verdict.digits()[index] == 0) keep_as_read(index);
    }
  }
}

}  // namespace sudokusnap
