// Collects the steps that the techniques find on one board.
#pragma once

#include <limits>
#include <map>
#include <utility>
#include <vector>

#include "explain/catalogue.hpp"
#include "explain/pencilmarks.hpp"

namespace sudokusnap::techniques {

// How hard a step is: `extra` is added to the rating of its technique's simplest form.
struct Rank {
  Technique technique;
  double extra = 0;

  [[nodiscard]] double rating() const { return facts_of(technique).rating + extra; }
};

class Findings {
 public:
  // Keeps only the easiest step, and the first of equals.
  Findings() = default;
  // Keeps every step rated up to `ceiling` that places a digit, or is the easiest way to remove some
  // candidate.
  explicit Findings(double ceiling) : keeps_all_(true), ceiling_(ceiling + kTolerance) {}

  // Lets a technique stop searching.
  [[nodiscard]] bool wants(Rank rank) const { return rank.rating() <= ceiling_; }

  // `describe(step)` fills in the rest, and runs only if the step is kept. Its text stops just before the
  // word "remove", because a hint may find some of the candidates gone already.
  template <typename Describe>
  void offer_removal(Rank rank, std::vector<Candidate> eliminate, const Describe& describe) {
    if (wants(rank) && is_new(eliminate, rank.rating()))
      describe(add(rank, {.eliminate = std::move(eliminate)}));
  }
  template <typename Describe>
  void offer_digit(Rank rank, Candidate place, const Describe& describe) {
    if (wants(rank)) describe(add(rank, {.place = {place}}));
  }

  std::vector<Step> take() { return std::move(steps_); }

 private:
  static constexpr double kTolerance = 1e-6;  // Ratings that differ by less are equal.

  bool is_new(const std::vector<Candidate>& eliminate, double rating);
  Step& add(Rank rank, Step step);

  bool keeps_all_ = false;
  double ceiling_ = std::numeric_limits<double>::max();
  std::map<std::pair<Cell, Digit>, double> easiest_removal_;
  std::vector<Step> steps_;
};

// Completes a step as it was found, for the board on which it is about to be taken.
Step finished(Step step, const Pencilmarks& board);

}  // namespace sudokusnap::techniques
