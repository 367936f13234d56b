// An arrow: the first cell, its circle, is the sum of the others, which may repeat a digit.
#include "base/words.hpp"
#include "board/constraints/kinds.hpp"

namespace sudokusnap {
namespace {

class Arrow final : public Constraint {
 public:
  Arrow(std::vector<Cell> cells, std::vector<std::vector<Cell>> groups)
      : Constraint("arrow", std::move(cells)), groups_(std::move(groups)) {}

  [[nodiscard]] bool prune(Candidates& candidates) const override {
    return keep_below_circle(candidates) && keep_reachable(candidates);
  }

  [[nodiscard]] std::string describe(const Rules& rules) const override {
    std::vector<std::string> terms;
    for (const Cell cell : shaft()) terms.push_back(rules.name_of(cell));
    return fmt::format("The arrow makes {} the sum of {}", rules.name_of(cells()[0]), listed(terms, "and"));
  }

  [[nodiscard]] std::vector<AnyConstraint> parts(const Rules& rules) const override {
    std::vector<std::vector<Cell>> groups;
    for (const Cell cell : shaft()) {
      const auto group = std::ranges::find_if(groups, [&](const std::vector<Cell>& others) {
        return std::ranges::all_of(others, [&](Cell other) { return rules.share_a_house(cell, other); });
      });
      (group == groups.end() ? groups.emplace_back() : *group).push_back(cell);
    }
    return {any_constraint<Arrow>(cells(), std::move(groups))};
  }

 private:
  using Sums = std::uint32_t;  // Bit 0 is a sum of nothing.

  [[nodiscard]] std::span<const Cell> shaft() const { return std::span(cells()).subspan(1); }

  // The least that a group adds is found by giving each cell the first digit, from its lowest, that is free.
  bool keep_below_circle(Candidates& candidates) const {
    std::array<std::uint64_t, kLargestSide> taken{};
    int least = 0;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      for (const Cell cell : groups_[group]) {
        const std::uint64_t free = (taken[group] + only(lowest(candidates[cell]))) & ~taken[group];
        taken[group] |= free;
        least += std::countr_zero(free) + 1;
      }
    }
    const int slack = highest(candidates[cells()[0]]) - least;
    if (slack < 0) return false;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      const DigitSet low = up_to(static_cast<int>(std::bit_width(taken[group])) + slack);
      for (const Cell cell : groups_[group]) candidates.keep(cell, low);
    }
    return candidates.keep(cells()[0], ~up_to(std::max(least - 1, 0)));
  }

  // Forwards for the sums that the shaft can reach, and backwards for the digits that lead to the circle's.
  bool keep_reachable(Candidates& candidates) const {
    const std::span<const Cell> line = shaft();
    std::array<Sums, kLargestSide + 1> reached{1};
    for (std::size_t i = 0; i < line.size(); ++i) {
      for (const int digit : digits_in(candidates[line[i]])) reached[i + 1] |= reached[i] << digit;
    }
    if (!candidates.keep(cells()[0], static_cast<DigitSet>(reached[line.size()] >> 1))) return false;
    Sums wanted = Sums{candidates[cells()[0]]} << 1;
    for (std::size_t i = line.size(); i-- > 0;) {
      DigitSet useful = 0;
      Sums earlier = 0;
      for (const int digit : digits_in(candidates[line[i]])) {
        const Sums from = wanted >> digit & reached[i];
        useful |= from != 0 ? only(digit) : 0;
        earlier |= from;
      }
      candidates.keep(line[i], useful);
      wanted = earlier;
    }
    return true;
  }

  std::vector<std::vector<Cell>>
      groups_;  // Of the shaft's cells, each of which all differ. Only a part has them.
};

}  // namespace

AnyConstraint make_arrow(const Statement& rule) {
  expect(std::ssize(rule.cells) <= rule.side() + 1, "it has too many cells to add up to one digit");
  return any_constraint<Arrow>(rule.cells, std::vector<std::vector<Cell>>());
}

}  // namespace sudokusnap
