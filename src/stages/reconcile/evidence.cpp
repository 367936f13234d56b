#include "reconcile/evidence.hpp"

#include <algorithm>
#include <cmath>

namespace sudokusnap {
namespace {

// However sure a reader is, allow this much for pictures unlike those that it was calibrated on.
constexpr float kReaderFloor = 2e-4F;

// How much likelier a mark is to be a digit, against an empty cell, once it matches the solution. Chance
// alone would make it the number of digits, but a pencil note often holds the right digit too.
constexpr float kMatchBonus = 2;

float each_wrong_digit(int side) {
  return kMistakeRate / static_cast<float>(side - 1);
}

}  // namespace

Costs costs_of(const Reading& reading, int side, Evidence evidence) {
  Costs costs(reading.cells.size());
  for (std::size_t index = 0; index < costs.size(); ++index) {
    const CellReading& cell = reading.cells[index];
    std::array<float, kLargestSide + 1> likelihood{};
    for (int digit = 1; digit <= side; ++digit) {
      const float shown = cell.digit[digit];
      const float other = std::max(0.F, cell.any_digit() - shown);
      const float as_entry = evidence == Evidence::givens
                                 ? cell.any_digit() / static_cast<float>(side)
                                 : shown * (1 - kMistakeRate) + other * each_wrong_digit(side);
      likelihood[digit] = kReaderFloor + cell.digit[0] + cell.hidden +
                          static_cast<float>(side) * (cell.given * shown + (1 - cell.given) * as_entry);
    }
    const float most = std::ranges::max(likelihood);
    for (int digit = 1; digit <= side; ++digit) costs[index][digit] = std::log(most / likelihood[digit]);
  }
  return costs;
}

Interpretation interpret(const CellReading& cell) {
  const Digit digit = cell.likeliest();
  if (digit == 0) return {0, false, cell.digit[0] + cell.hidden, cell.digit[0]};
  const bool given = cell.given >= 0.5F;
  const float probability = cell.digit[digit] * (given ? cell.given : 1 - cell.given);
  return {digit, given, probability, probability};
}

Interpretation interpret(const CellReading& cell, Digit correct, int side) {
  Interpretation best{0, false, cell.digit[0] + cell.hidden};
  float best_weight = best.plausibility;
  float total = best_weight;
  for (int digit = 1; digit <= side; ++digit) {
    const bool matches = digit == correct;
    const float plausibility = cell.digit[digit] * (matches ? 1 : 1 - cell.given);
    const float weight = kMatchBonus * plausibility * (matches ? 1 : each_wrong_digit(side));
    total += weight;
    if (weight > best_weight) {
      best = {static_cast<Digit>(digit), matches && cell.given >= 0.5F, plausibility};
      best_weight = weight;
    }
  }
  // A hidden cell counts as empty, but not as certainly so.
  const float sure_weight = best.digit == 0 ? cell.digit[0] : best_weight;
  best.certainty = total > 0 ? sure_weight / total : 0;
  return best;
}

float clue_certainty(const CellReading& cell) {
  const Interpretation first = interpret(cell);
  return first.given ? cell.digit[first.digit] : cell.digit[0] + cell.any_digit() * (1 - cell.given);
}

}  // namespace sudokusnap
