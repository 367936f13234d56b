// Collects the steps that the techniques find on one board, and words them.
#pragma once

#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "explain/pencilmarks.hpp"

namespace sudokusnap::techniques {

class Findings;

// What is known of each technique.
struct Facts {
  std::string_view word;
  std::string_view display;
  double rating;  // Of its simplest form.
  Difficulty difficulty;
  void (*find)(const Pencilmarks&, Findings&);  // Offers its steps, among others. None for a trial.
  std::string_view idea;                        // What to see, without any digit.
};

const Facts& facts_of(Technique technique);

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
  // Keeps every step of the same technique that is no harder, and removes at least as much.
  explicit Findings(const Step& like) : keeps_all_(true), ceiling_(like.rating + kTolerance), like_(&like) {}

  // Lets a technique stop searching.
  [[nodiscard]] bool wants(Rank rank) const { return rank.rating() <= ceiling_; }

  // `describe(step)` fills in the rest, and runs only if the step is kept. Its text stops just before the
  // word "remove", because a hint may find some of the candidates gone already.
  template <typename Describe>
  void offer_removal(Rank rank, std::vector<Candidate> eliminate, const Describe& describe) {
    if (wants(rank) && is_new(eliminate, rank)) describe(add(rank, {.eliminate = std::move(eliminate)}));
  }
  template <typename Describe>
  void offer_digit(Rank rank, Candidate place, const Describe& describe) {
    if (wants(rank) && like_ == nullptr) describe(add(rank, {.place = {place}}));
  }

  void offer(Step step) {
    const Rank rank{step.technique, step.rating - facts_of(step.technique).rating};
    if (wants(rank)) add(rank, std::move(step));
  }

  std::vector<Step> take() { return std::move(steps_); }

 private:
  static constexpr double kTolerance = 1e-6;  // Ratings that differ by less are equal.

  bool is_new(const std::vector<Candidate>& eliminate, Rank rank);
  Step& add(Rank rank, Step step);

  bool keeps_all_ = false;
  double ceiling_ = std::numeric_limits<double>::max();
  const Step* like_ = nullptr;
  std::map<Candidate, double> easiest_removal_;
  std::vector<Step> steps_;
};

// Adds the candidates that the premises allow to the evidence.
void show_premises(Step& step, const Rules& rules);

// Completes a step as it was found, for the board on which it is about to be taken.
Step finished(Step step, const Pencilmarks& board);

// "remove 4 from r1c2 and r1c3, and 7 from r1c3".
std::string removal(const Rules& rules, const std::vector<Candidate>& eliminated);

// "r1c1", "r1c1 and r1c2", "r1c1, r1c2 and r1c3".
std::string list_cells(const Rules& rules, const std::vector<Cell>& cells, std::string_view conjunction);
std::string list_digits(const Rules& rules, Mask digits, std::string_view conjunction);

// "the cage of 12 at r1c1", "the white dot from r1c1 to r1c2".
std::string rule_name(const Constraint& rule, const Rules& rules);

// A sentence without its full stop, such as "The 5 in r1c7 cannot repeat in r1c3, as they share row 1".
std::string why_blocked(Candidate mark, Cell blocker, const Pencilmarks& board);

// "row 3", "rows 3 and 8", "box 1 and window 2".
std::string list_houses(const Rules& rules, const std::vector<int>& houses);

}  // namespace sudokusnap::techniques
