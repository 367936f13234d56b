// The search for a short proof that one candidate is wrong.
#pragma once

#include <optional>
#include <vector>

#include "explain/pencilmarks.hpp"

namespace sudokusnap::techniques {

using Option = int;  // A candidate: cell * side + digit - 1.
using Item = int;    // A cell; or after those, house * side + digit - 1; or after those, a constraint.

// The board as an exact cover problem. Each cell needs a digit, and each house needs a place for each digit;
// exactly one option of each item is true. That makes naked and hidden singles the same thing. A constraint
// is an item without options, which prunes those of its cells.
class ExactCover {
 public:
  explicit ExactCover(const Pencilmarks& start);

  [[nodiscard]] Option option_for(Cell cell, int digit) const { return cell * side_ + digit - 1; }
  [[nodiscard]] Candidate candidate_of(Option option) const {
    return {option / side_, static_cast<Digit>(option % side_ + 1)};
  }
  [[nodiscard]] bool is_cell(Item item) const { return item < cells_; }
  [[nodiscard]] int house_of(Item item) const { return (item - cells_) / side_; }
  [[nodiscard]] Digit digit_of(Item item) const { return static_cast<Digit>((item - cells_) % side_ + 1); }
  // None for another kind of item.
  [[nodiscard]] const Constraint* constraint_of(Item item) const {
    return item < first_constraint_ ? nullptr : rules.constraints()[item - first_constraint_].pointer.get();
  }

  const Pencilmarks& board;
  const Rules& rules;
  // Only the options that are still open.
  std::vector<std::vector<Option>> options_of;
  std::vector<std::vector<Item>> items_of;
  std::vector<std::vector<Option>> rivals_of;     // All that an option rules out.
  std::vector<std::vector<Item>> constraints_on;  // Each cell, or empty if there are none.

 private:
  int side_;
  int cells_;
  Item first_constraint_;
};

// A digit that was supposed, or forced as the last option of `reason`. Or else digits that a constraint rules
// out of the option's cell.
struct Link {
  Option option;
  Item reason;
  DigitSet ruled_out = 0;
};

// Supposing the first link forces the others, after which `dead_end` cannot be met: each option that it has
// left is refuted in `cases`. Nearly always it has none left.
struct Refutation {
  std::vector<Link> links;
  Item dead_end;
  std::vector<Refutation> cases;

  // Links, those of the cases included.
  [[nodiscard]] int size() const;
};

// Of one of the `wrong` candidates. Nothing if every proof would have more cases than a reader could follow,
// or if the search reaches its budget.
std::optional<Refutation> find_refutation(const ExactCover& cover, const std::vector<Candidate>& wrong,
                                          bool may_split);

}  // namespace sudokusnap::techniques
