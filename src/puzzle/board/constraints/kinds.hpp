// What the kinds of constraint have in common. Each has a class here, and a row in constraint_text.cpp.
#pragma once

#include <fmt/format.h>

#include <stdexcept>

#include "board/candidates.hpp"
#include "board/constraint_text.hpp"

namespace sudokusnap {

// A rule as it was given. Its cells have the shape that its kind asks for.
struct Statement {
  std::string_view kind;
  std::vector<Cell> cells;
  std::vector<int> values;
  int width;

  [[nodiscard]] int side() const { return side_of_width(width); }
};

inline void expect(bool holds, std::string_view problem) {
  if (!holds) throw std::invalid_argument(std::string(problem));
}

template <typename Kind, typename... Arguments>
AnyConstraint any_constraint(Arguments&&... arguments) {
  return {std::make_shared<Kind>(std::forward<Arguments>(arguments)...)};
}

class WholeGridRule : public Constraint {
 public:
  explicit WholeGridRule(std::string_view kind) : Constraint(kind, {}) {}

  [[nodiscard]] bool prune(Candidates& /*candidates*/) const final { return true; }
  [[nodiscard]] std::string describe(const Rules& /*rules*/) const final {
    return std::string(meaning_of(kind()));
  }
};

// These throw std::invalid_argument.
AnyConstraint make_arrow(const Statement& rule);
AnyConstraint make_disjoint(const Statement& rule);
AnyConstraint make_edge_mark(const Statement& rule);
AnyConstraint make_every_pair(const Statement& rule);
AnyConstraint make_palindrome(const Statement& rule);
AnyConstraint make_parity(const Statement& rule);
AnyConstraint make_quad(const Statement& rule);
AnyConstraint make_renban(const Statement& rule);
AnyConstraint make_sandwich(const Statement& rule);
AnyConstraint make_thermo(const Statement& rule);
AnyConstraint make_whisper(const Statement& rule);

}  // namespace sudokusnap
