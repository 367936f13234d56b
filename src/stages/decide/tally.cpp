#include "decide/tally.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "decide/decide.hpp"

namespace sudokusnap {
namespace {

// Expected numbers of digits.
struct Tally {
  float right = 0;
  float wrong = 0;
  float misread = 0;
  float plainly_wrong = 0;

  void add(const CellReading& seen, Digit correct) {
    right += seen.digit[correct];
    wrong += seen.any_digit() - seen.digit[correct];
    if (seen.any_digit() - seen.digit[correct] >= kDoubtfulCell) ++plainly_wrong;
    misread += seen.any_digit() - std::ranges::max(std::span(seen.digit).subspan(1));
  }

  // The mean chance of a misreading. One or two digits say little.
  [[nodiscard]] float doubt() const { return misread / (right + wrong + kClassicSide); }
};

// Faint digits that fit no better than chance are ghosts of another puzzle, and no player's.
float odds_of_ghosts(const Tally& entries, const Priors& priors) {
  constexpr float kRightByChance = 1.F / kClassicSide;
  constexpr float kRightWhenAstray = 0.7F;
  const float like_chance = entries.right * std::log(kRightByChance / kRightWhenAstray) +
                            entries.wrong * std::log((1 - kRightByChance) / (1 - kRightWhenAstray));
  return std::exp(std::min(0.F, like_chance - priors.ghosts));
}

}  // namespace

bool is_faint(const CellReading& cell) {
  constexpr float kFaintInk = 110;  // Levels.
  return cell.contrast() < kFaintInk;
}

EntryOdds entry_odds(const Hypothesis& puzzle, const Evidence& evidence, const Priors& priors) {
  Tally entries;
  Tally faint;
  for (const Cell cell : puzzle.rules.cells()) {
    const CellReading& seen = evidence.cells[cell];
    if (puzzle.givens[cell] != 0) continue;
    entries.add(seen, (*puzzle.solution)[cell]);
    if (is_faint(seen)) faint.add(seen, (*puzzle.solution)[cell]);
  }
  const float care = std::max(1.F, priors.care_each * entries.right / (1 + entries.wrong));
  const float ghosts = odds_of_ghosts(faint, priors);
  // What makes many entries doubtful makes a few into others.
  return {std::exp(-priors.wrong_digit) / care,
          std::exp(-priors.unseen_entry) * (1 + entries.plainly_wrong) / std::pow(care, priors.care_power),
          std::pow(care, priors.trust_power),
          priors.haze_power,
          priors.doubt_spreads * entries.doubt() + ghosts,
          ghosts >= 1};
}

}  // namespace sudokusnap
