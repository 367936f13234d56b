// A rule beyond the houses. Neither the solvers nor the checks know any kind by name.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/grid.hpp"

namespace sudokusnap {

class Candidates;
class Rules;
struct AnyConstraint;

// Immutable, so that threads can share it. Whether it holds may depend only on the digits of cells().
// A rule for the whole grid, such as "anti-knight", has no cells, and says all that it has to in its parts().
class Constraint : public std::enable_shared_from_this<Constraint> {
 public:
  // `kind` must be a literal.
  Constraint(std::string_view kind, std::vector<Cell> cells, std::vector<int> values = {})
      : kind_(kind), cells_(std::move(cells)), values_(std::move(values)) {}
  virtual ~Constraint() = default;

  // These three identify it: "cage", its cells and its sum.
  [[nodiscard]] std::string_view kind() const { return kind_; }
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] const std::vector<int>& values() const { return values_; }
  bool operator==(const Constraint& other) const {
    return kind_ == other.kind_ && cells_ == other.cells_ && values_ == other.values_;
  }

  // Rules out digits that no solution can have, and returns false on a contradiction. It need not find them
  // all, but once each cell is down to one digit it must return whether the constraint holds.
  [[nodiscard]] virtual bool prune(Candidates& candidates) const = 0;
  // The filled cells that break it, in a grid that may have empty ones. By default all of them, if prune()
  // finds a contradiction.
  [[nodiscard]] virtual std::vector<Cell> clashing_cells(const Grid& grid) const;
  // The rule as a sentence, without its full stop.
  [[nodiscard]] virtual std::string describe(const Rules& rules) const = 0;
  // Whether no digit may repeat in cells(), which the search can make use of.
  [[nodiscard]] virtual bool all_differ() const { return false; }
  // Whether a second prune() would seldom add anything, and is never needed to check the cells that the first
  // has solved.
  [[nodiscard]] virtual bool is_thorough() const { return false; }
  // About how many times as long as a house's its pruning takes, so that a search can keep to its time limit.
  [[nodiscard]] virtual int effort() const { return 1 + static_cast<int>(cells_.size()) / kLargestSide; }
  // What stands for it in Rules::constraints(), given the houses and the layout. By default, itself.
  [[nodiscard]] virtual std::vector<AnyConstraint> parts(const Rules& rules) const;

 private:
  std::string_view kind_;
  std::vector<Cell> cells_;
  std::vector<int> values_;
};

// A constraint of any kind, as a value.
struct AnyConstraint {
  std::shared_ptr<const Constraint> pointer;

  const Constraint* operator->() const { return pointer.get(); }
  bool operator==(const AnyConstraint& other) const { return *pointer == *other.pointer; }
};

// The cells of `group` whose digits repeat in it.
std::vector<Cell> repeating_cells(const std::vector<Cell>& group, const Grid& grid);

}  // namespace sudokusnap
