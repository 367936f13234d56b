#include "solver/brancher.hpp"

#include <algorithm>
#include <numeric>

namespace sudokusnap::general {
namespace {

// The unit of weight. A failure adds a few, which note_failure() shares out.
constexpr std::int64_t kBlame = 64;
// A cell's first weight, for each cell by which a group of its that all differ falls short of a house. Small
// groups say most.
constexpr std::int64_t kSmallGroupWeight = 2 * kBlame;
// Failures after which the weights of cells are halved, and over which the heat of digits fades.
constexpr int kHalfLife = 1400;
constexpr int kCooling = 100;
// Failures after which a puzzle is hard enough for digits to be worth weighing.
constexpr int kHardPuzzle = 100;
// How much more a digit with two places in a house counts than a cell with two digits.
constexpr int kPairBonus = 4;

// In proportion to 1 / (candidates - `spared`), and 0 for a solved cell.
constexpr auto urgency_table(int spared) {
  std::array<std::int64_t, kLargestSide + 1> urgency{};
  for (int candidates = 2; candidates <= kLargestSide; ++candidates)
    urgency[candidates] = 1024 / (candidates - spared);
  return urgency;
}
constexpr auto kUrgency = urgency_table(0);
// Where nothing but cells compete, those with two digits deserve more.
constexpr auto kSteepUrgency = urgency_table(1);

}  // namespace

Brancher::Brancher(const Model& model) : model_(model), weights_(model.rules.cell_count(), kBlame) {
  for (const AnyConstraint& constraint : model.constraints) {
    const std::int64_t shortfall = model.rules.side() - std::ssize(constraint->cells());
    if (!constraint->all_differ() || shortfall < 0) continue;
    for (const Cell cell : constraint->cells()) weights_[cell] += kSmallGroupWeight * shortfall;
  }
}

Guess Brancher::choose(const DigitSet* board) {
  // A cage fails on its sum, whichever digit was guessed.
  if (failures_ >= kHardPuzzle && model_.rules.cages().empty()) return choose_with_digits(board);
  Guess best;
  std::int64_t best_score = 0;
  for (Cell cell = 0; cell < std::ssize(weights_); ++cell) {
    const std::int64_t score = weights_[cell] * kSteepUrgency[size_of(board[cell])];
    if (score > best_score) {
      best.cell = cell;
      best_score = score;
    }
  }
  if (best.cell < 0) return best;
  // By chance, so that a restart takes another path.
  DigitSet digits = board[best.cell];
  for (auto skipped = random_() % size_of(digits); skipped > 0; --skipped) digits &= digits - 1;
  return {best.cell, only(lowest(digits))};
}

// Under rules such as thermometers, the trouble is where a few digits can go. So this favours the digits that
// fail, and also weighs each digit that has two places left in a house.
Guess Brancher::choose_with_digits(const DigitSet* board) const {
  const int side = model_.rules.side();
  const auto hottest = std::ranges::max_element(heat_) - heat_.begin();
  std::array<std::int64_t, kLargestSide> favour{};
  for (int digit = 0; digit < side; ++digit) favour[digit] = 30 + 70 * heat_[digit] / heat_[hottest];
  const std::array cell_favour{std::accumulate(favour.begin(), favour.end(), std::int64_t{0}) / side,
                               favour[hottest]};

  Guess best;
  std::int64_t best_score = 0;
  const auto offer = [&](Guess guess, std::int64_t score) {
    if (score <= best_score) return;
    best = guess;
    best_score = score;
  };
  for (Cell cell = 0; cell < std::ssize(weights_); ++cell)
    offer({cell, board[cell]},
          weights_[cell] * kUrgency[size_of(board[cell])] * cell_favour[board[cell] >> hottest & 1]);

  for (const House& house : model_.rules.houses()) {
    std::array<DigitSet, 3> seen{};  // At least once, twice and three times.
    for (const Cell cell : house.cells) {
      seen = {DigitSet(seen[0] | board[cell]), DigitSet(seen[1] | (seen[0] & board[cell])),
              DigitSet(seen[2] | (seen[1] & board[cell]))};
    }
    for (const int digit : digits_in(seen[1] & ~seen[2])) {
      DigitSet places = 0;
      for (int place = 0; place < side; ++place)
        places |= (board[house.cells[place]] >> (digit - 1) & 1) << place;
      const Cell one = house.cells[lowest(places) - 1];
      const Cell other = house.cells[highest(places) - 1];
      offer({weights_[other] > weights_[one] ? other : one, only(digit)},
            kPairBonus * (weights_[one] + weights_[other]) * kUrgency[2] * favour[digit - 1] / 2);
    }
  }
  for (const int digit : digits_in(best.digit)) {
    if (has_several(best.digit) || heat_[digit - 1] > heat_[lowest(best.digit) - 1]) best.digit = only(digit);
  }
  return best;
}

void Brancher::note_failure(Guess guess, std::span<const Cell> conflict, const DigitSet* before,
                            const DigitSet* after) {
  weights_[guess.cell] += 2 * kBlame / 3;
  for (const Cell cell : conflict) weights_[cell] += 2 * kBlame / std::ssize(conflict);
  for (Cell cell = 0; cell < std::ssize(weights_); ++cell)
    weights_[cell] += kBlame / 16 * (int{has_several(before[cell])} - int{has_several(after[cell])});
  for (int& heat : heat_) heat -= heat / kCooling;
  heat_[lowest(guess.digit) - 1] += kCooling * kCooling;
  if (++failures_ % kHalfLife != 0) return;
  for (std::int64_t& weight : weights_) weight -= weight / 2;
}

}  // namespace sudokusnap::general
