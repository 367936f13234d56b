#include "decide/entries.hpp"

#include <cfloat>

#include "decide/decide.hpp"
#include "decide/hand.hpp"
#include "decide/tally.hpp"
#include "infer/likelihood.hpp"

namespace sudokusnap {
namespace {

// The probabilities of what a cell may hold, once the solution's digit there is known.
struct CellAccounts {
  CellAccounts(const CellReading& seen, Digit correct, float given_chance, bool by_hand,
               const EntryOdds& page, const Priors& priors)
      : right(seen.digit[correct]), empty(seen.digit[0]), hidden(seen.hidden), odds(page) {
    for (int digit = 1; digit <= kLargestSide; ++digit) {
      const float chance = digit == correct ? 0 : (1 - given_chance) * seen.digit[digit];
      any_wrong += chance;
      if (chance > wrong) std::tie(wrong, wrong_digit) = std::pair(chance, static_cast<Digit>(digit));
    }
    odds_of_right =
        std::pow(right / any_wrong, by_hand ? priors.power_in_handwriting : 1) / odds.against_right;
  }

  [[nodiscard]] bool is_wrong() const {
    // A mark that is illegible, or torn between two wrong digits, is as often one that was struck out.
    const float struck_out = (hidden + any_wrong - wrong) / 2;
    return outweighs(any_wrong, any_wrong * (odds_of_right + odds.illusion) + struck_out + empty);
  }

  // The solution cannot vouch for an entry, because whether the entry matches it is the question.
  [[nodiscard]] float odds_of_mistake() const {
    constexpr float kMayBeHidden = 0.2F;  // Clear cells get a little chance of it too, which must not add up.
    const float unseen = hidden * std::min(1.F, hidden / kMayBeHidden) * odds.against_right;
    const float against_empty = (any_wrong * odds.against_empty + unseen) / (empty + FLT_MIN);
    // On a hazy page every blank cell gets a slight chance of a digit, and far fewer of them hold one.
    return std::min(1 / (odds_of_right * odds.trust) + unseen / (right + FLT_MIN),
                    against_empty * std::pow(std::min(1.F, against_empty * std::exp(kMargin)), odds.haze));
  }

  float right;
  float empty;
  float hidden;
  EntryOdds odds;
  float wrong = 0;  // The likeliest wrong entry.
  Digit wrong_digit = 0;
  float any_wrong = FLT_MIN;
  float odds_of_right;  // Against any wrong digit, after it is read.
};

// "No mistakes so far" is one statement about all the cells, so their doubts add up. Once some must be looked
// at, a few more cost the player little.
std::vector<Cell> unchecked_among(std::vector<std::pair<float, Cell>> doubts, const Priors& priors) {
  std::ranges::sort(doubts);
  double total = 0;
  std::vector<Cell> cells;
  for (const auto& [odds, cell] : doubts) {
    total += odds;
    if (!outweighs(priors.listed_doubt, total)) cells.push_back(cell);
  }
  if (outweighs(1, total)) return {};
  std::ranges::sort(cells);
  return cells;
}

}  // namespace

Verdict solved_verdict(const Hypothesis& puzzle, const Evidence& as_read, const VerdictOptions& options) {
  const EntryOdds odds = entry_odds(puzzle, as_read, options.priors);
  const Evidence evidence = in_the_writers_hand(as_read, puzzle, options.priors);
  Verdict verdict{.status = Status::solved,
                  .rules = puzzle.rules,
                  .givens = puzzle.givens,
                  .entries = Grid(evidence.width()),
                  .solution = puzzle.solution,
                  .solution_count = 1};
  // What is shown is the best guess, so it goes by how often players err, with no allowance for a false
  // alarm.
  const float each_mistake = odds_of_each_mistake(puzzle.rules.side(), options.priors);
  std::vector<std::pair<float, Cell>> doubts;
  for (const Cell cell : puzzle.rules.cells()) {
    const CellReading& seen = evidence.cells[cell];
    const Digit read = as_read.cells[cell].likeliest();
    const Digit correct = (*puzzle.solution)[cell];
    const bool is_given = puzzle.givens[cell] != 0;
    // A split by ink may have named it a clue, but a digit that the solution overrules is none.
    const float given_chance =
        std::min(puzzle.given_chance[cell], read == 0 || read == correct ? 1 : seen.given);
    const CellAccounts accounts(seen, correct, given_chance, evidence.handwritten, odds, options.priors);

    const float none = (accounts.empty + accounts.hidden) * std::exp(-options.priors.empty);
    const float wrong = accounts.wrong * each_mistake;
    const float total = none + accounts.right + accounts.any_wrong * each_mistake;
    Digit shown = is_given || accounts.right > std::max(none, wrong) ? correct
                  : wrong > none || accounts.is_wrong()              ? accounts.wrong_digit
                                                                     : 0;
    const bool is_wrong_as_read = shown != 0 && shown != correct;
    if (!is_given && odds.has_ghosts && is_faint(seen)) shown = 0;
    if (!is_given && !options.repair) shown = read;
    if (!is_given) verdict.entries[cell] = shown;
    if (shown != read) verdict.repairs.push_back({cell, read, shown});

    // A hidden cell counts as empty, but not as certainly so.
    const float weight = shown == correct ? accounts.right
                         : shown != 0     ? wrong
                                          : accounts.empty * std::exp(-options.priors.empty);
    if (weight < kDoubtfulCell * total) verdict.doubtful.push_back(cell);
    if (is_given) verdict.confidence *= weight / total;

    if (shown != 0 && shown != correct && accounts.is_wrong()) {
      verdict.mistakes.push_back({cell, shown, correct});
    } else {
      doubts.emplace_back(
          is_wrong_as_read || (shown != 0 && shown != correct) ? INFINITY : accounts.odds_of_mistake(), cell);
    }
  }
  verdict.unchecked = unchecked_among(std::move(doubts), options.priors);
  return verdict;
}

}  // namespace sudokusnap
