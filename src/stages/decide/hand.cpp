#include "decide/hand.hpp"

#include <cfloat>
#include <cmath>
#include <numeric>

#include "infer/likelihood.hpp"

namespace sudokusnap {
namespace {

using Digits = std::array<float, kClassicSide + 1>;  // From index 1.

struct Example {
  Cell cell;
  Digits meant;  // The probability of each, given the solution.
};

std::vector<Example> examples_in(const Evidence& evidence, const Hypothesis& puzzle, const Priors& priors) {
  const float each_mistake = odds_of_each_mistake(puzzle.rules.side(), priors);
  std::vector<Example> examples;
  for (const Cell cell : puzzle.rules.cells()) {
    const CellReading& seen = evidence.cells[cell];
    if (seen.form.empty() || seen.is_corrected || puzzle.givens[cell] != 0) continue;
    Digits meant{};
    float total = (seen.digit[0] + seen.hidden) * std::exp(-priors.empty) + FLT_MIN;
    for (int digit = 1; digit <= kClassicSide; ++digit)
      total += meant[digit] = seen.digit[digit] * (digit == (*puzzle.solution)[cell] ? 1 : each_mistake);
    for (float& chance : meant) chance /= total;
    examples.push_back({cell, meant});
  }
  return examples;
}

float distance_of_forms(const CellReading& one, const CellReading& other) {
  return 1 - std::inner_product(one.form.begin(), one.form.end(), other.form.begin(), 0.F);
}

// From 0, where the examples of each digit are as unlike as several people's, to 1 for one steady hand.
float steadiness_of(const std::vector<Example>& examples, const Evidence& evidence) {
  constexpr float kInOneHand = 0.1F;  // Mean distances.
  constexpr float kInManyHands = 0.22F;
  float distances = (kInOneHand + kInManyHands) / 2;
  float pairs = 1;
  for (auto one = examples.begin(); one != examples.end(); ++one) {
    for (auto other = examples.begin(); other != one; ++other) {
      const float are_same =
          std::inner_product(one->meant.begin(), one->meant.end(), other->meant.begin(), 0.F);
      distances += are_same * distance_of_forms(evidence.cells[one->cell], evidence.cells[other->cell]);
      pairs += are_same;
    }
  }
  return std::clamp((kInManyHands - distances / pairs) / (kInManyHands - kInOneHand), 0.F, 1.F);
}

}  // namespace

Evidence in_the_writers_hand(Evidence evidence, const Hypothesis& puzzle, const Priors& priors) {
  if (!evidence.handwritten) return evidence;
  const std::vector<Example> examples = examples_in(evidence, puzzle, priors);
  const float steadiness = steadiness_of(examples, evidence);
  for (const Example& example : examples) {
    CellReading& seen = evidence.cells[example.cell];
    // A writer either repeats one of their own forms of a digit, or makes a new one.
    Digits alike;
    alike.fill(priors.new_form);
    Digits count = alike;
    for (const auto& [cell, meant] : examples) {
      if (cell == example.cell) continue;
      const float likeness = std::exp(priors.form_sharpness *
                                      (priors.form_reach - distance_of_forms(seen, evidence.cells[cell])));
      for (int digit = 1; digit <= kClassicSide; ++digit) {
        alike[digit] += meant[digit] * likeness;
        count[digit] += meant[digit];
      }
    }
    float total = FLT_MIN;
    for (int digit = 1; digit <= kClassicSide; ++digit)
      total += seen.digit[digit] *= std::pow(alike[digit] / count[digit], steadiness);
    for (int digit = 1; digit <= kClassicSide; ++digit) seen.digit[digit] *= seen.any_digit() / total;
  }
  return evidence;
}

}  // namespace sudokusnap
