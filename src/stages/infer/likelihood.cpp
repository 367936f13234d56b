#include "infer/likelihood.hpp"

#include <cfloat>
#include <cmath>

namespace sudokusnap {

std::vector<Player> possible_players(int entry_count, const Priors& priors) {
  if (entry_count == 0) return {{1, std::exp(-priors.mistake - priors.first_entry), 0}};
  // Each entry that agrees with the others is evidence of care.
  const float astray = std::min(priors.astray_most, priors.astray_each * static_cast<float>(entry_count));
  return {{1, std::exp(-priors.mistake), 0}, {0, 1, astray}};
}

float odds_of_each_mistake(int side, const Priors& priors) {
  return std::exp(-priors.mistake) / static_cast<float>(side - 1);
}

std::vector<CellOption> options_for(const CellReading& cell, float given, const Player& player, int side,
                                    const Priors& priors) {
  const float no_digit = (cell.digit[0] + cell.hidden) * std::exp(-priors.empty);
  std::vector<CellOption> options{{0, no_digit + (1 - given) * cell.any_digit() * player.wrong}};
  for (int digit = 1; digit <= side; ++digit)
    options.push_back({static_cast<Digit>(digit), cell.digit[digit] * (given + (1 - given) * player.right)});
  std::ranges::stable_sort(options, std::greater{}, &CellOption::weight);
  for (CellOption& option : options)
    option.cost = std::log((options.front().weight + FLT_MIN) / option.weight);
  return options;
}

float clue_certainty(const CellReading& cell, Digit given, float given_chance) {
  return given != 0 ? cell.digit[given] : cell.digit[0] + cell.any_digit() * (1 - given_chance);
}

}  // namespace sudokusnap
