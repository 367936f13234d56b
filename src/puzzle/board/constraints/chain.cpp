// The constraints in which each cell is related to the next: marks on an edge, thermometers, whispers, and
// the rules for all cells that lie some step apart.
#include <functional>
#include <set>

#include "board/constraints/kinds.hpp"

namespace sudokusnap {
namespace {

constexpr int kUsualGap = 5;  // Of a whisper.

// Which digits may follow which.
class Relation {
 public:
  explicit Relation(const std::function<bool(int first, int second)>& holds) {
    for (int byte = 0; byte < 2; ++byte) {
      for (unsigned bits = 1; bits < after_[byte].size(); ++bits) {
        const unsigned rest = bits & (bits - 1);
        after_[byte][bits] = after_[byte][rest] | after_[byte][bits ^ rest];
        before_[byte][bits] = before_[byte][rest] | before_[byte][bits ^ rest];
        const int digit = 8 * byte + lowest(bits);
        for (int other = 1; rest == 0 && other <= kLargestSide; ++other) {
          if (holds(digit, other)) after_[byte][bits] |= only(other);
          if (holds(other, digit)) before_[byte][bits] |= only(other);
        }
      }
    }
  }

  // The digits that may follow any of `digits`, and those that may come before.
  [[nodiscard]] DigitSet after(DigitSet digits) const {
    return after_[0][digits & 0xFF] | after_[1][digits >> 8];
  }
  [[nodiscard]] DigitSet before(DigitSet digits) const {
    return before_[0][digits & 0xFF] | before_[1][digits >> 8];
  }

 private:
  using ByBytes = std::array<std::array<DigitSet, 256>, 2>;
  ByBytes after_{};
  ByBytes before_{};
};

struct ChainKind {
  std::string_view name;
  Relation relation;
  std::string sentence;  // {0} and {1} stand for the first two cells, and {2} for all of them.
  bool all_differ = false;
};

const ChainKind& chain_kind(std::string_view name) {
  using Test = bool (*)(int, int);
  constexpr Test kConsecutive = [](int one, int other) { return std::abs(one - other) == 1; };
  constexpr Test kDouble = [](int one, int other) { return one == 2 * other || other == 2 * one; };
  constexpr Test kTen = [](int one, int other) { return one + other == 10; };
  constexpr Test kFive = [](int one, int other) { return one + other == 5; };
  // Neighbours share a row or a column, so they also differ.
  const auto where = [](Test test, bool holds) {
    return Relation([=](int one, int other) { return one != other && test(one, other) == holds; });
  };
  static const std::vector<ChainKind> kinds{
      {"white", where(kConsecutive, true), "The white dot makes {0} and {1} consecutive"},
      {"black", where(kDouble, true), "The black dot makes one of {0} and {1} double the other"},
      {"x", where(kTen, true), "The X makes {0} and {1} add up to 10"},
      {"v", where(kFive, true), "The V makes {0} and {1} add up to 5"},
      {"greater", Relation(std::greater()), "The sign makes {0} greater than {1}"},
      {"thermo", Relation(std::less()), "The digits rise along the thermometer {2}", true},
      {"all-white", where(kConsecutive, false), "Without a dot, {0} and {1} are not consecutive"},
      {"all-black", where(kDouble, false), "Without a dot, neither of {0} and {1} is double the other"},
      {"all-x", where(kTen, false), "Without an X, {0} and {1} do not add up to 10"},
      {"all-v", where(kFive, false), "Without a V, {0} and {1} do not add up to 5"},
      {"non-consecutive", where(kConsecutive, false), "The neighbours {0} and {1} are not consecutive"},
      {"anti-knight", Relation(std::not_equal_to()),
       "A knight's move apart, {0} and {1} hold different digits", true},
      {"anti-king", Relation(std::not_equal_to()), "A king's move apart, {0} and {1} hold different digits",
       true},
  };
  return *std::ranges::find(kinds, name, &ChainKind::name);
}

class Chain final : public Constraint {
 public:
  // `kind` must outlive it.
  Chain(const ChainKind& kind, std::vector<Cell> cells, std::vector<int> values = {})
      : Constraint(kind.name, std::move(cells), std::move(values)), chain_(kind) {}

  // Once each way leaves every candidate with support.
  [[nodiscard]] bool prune(Candidates& candidates) const override {
    const std::span<const Cell> line = cells();
    for (std::size_t i = 1; i < line.size(); ++i) {
      if (!candidates.keep(line[i], chain_.relation.after(candidates[line[i - 1]]))) return false;
    }
    for (std::size_t i = line.size() - 1; i > 0; --i) {
      if (!candidates.keep(line[i - 1], chain_.relation.before(candidates[line[i]]))) return false;
    }
    return true;
  }

  // A digit clashes with the one before it on the line if no digits can fill the gap, and alone if it leaves
  // no room for the line's start or end.
  [[nodiscard]] std::vector<Cell> clashing_cells(const Grid& grid) const override {
    const DigitSet all = up_to(side_of_width(grid.width()));
    std::vector<Cell> clashing;
    std::optional<Cell> last_filled;
    DigitSet possible = all;
    for (const Cell cell : cells()) {
      const bool is_filled = grid[cell] != 0;
      if ((possible & (is_filled ? only(grid[cell]) : all)) == 0) {
        if (last_filled) clashing.push_back(*last_filled);
        if (is_filled) clashing.push_back(cell);
      }
      if (is_filled) last_filled = cell;
      possible = chain_.relation.after(is_filled ? only(grid[cell]) : possible) & all;
    }
    return clashing;
  }

  [[nodiscard]] std::string describe(const Rules& rules) const override {
    return fmt::format(fmt::runtime(chain_.sentence), rules.name_of(cells()[0]), rules.name_of(cells()[1]),
                       rules.names_of(cells()));
  }
  [[nodiscard]] bool all_differ() const override { return chain_.all_differ; }

 private:
  const ChainKind& chain_;
};

// From a cell to those that a rule for the whole grid relates it to. None leads upwards.
std::vector<Position> steps_of(std::string_view kind) {
  if (kind == "anti-knight") return {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
  if (kind == "anti-king") return {{1, -1}, {1, 1}};
  return {{0, 1}, {1, 0}};
}

// Whether that rule leaves out the edges that have such a mark. A 1 beside a 2 may have either dot.
bool is_lifted_by(std::string_view kind, std::string_view mark) {
  if (kind == "all-white" || kind == "all-black") return mark == "white" || mark == "black";
  return (kind == "all-x" && mark == "x") || (kind == "all-v" && mark == "v");
}

class EveryPair final : public WholeGridRule {
 public:
  using WholeGridRule::WholeGridRule;

  [[nodiscard]] std::vector<AnyConstraint> parts(const Rules& rules) const override {
    const ChainKind& chain = chain_kind(kind());
    const std::vector<Position> steps = steps_of(kind());
    const int width = rules.width();
    std::set<std::vector<Cell>> marked;
    for (const AnyConstraint& each : rules.layout().constraints) {
      if (is_lifted_by(kind(), each->kind())) marked.insert(each->cells());
    }
    std::vector<AnyConstraint> pairs;
    for (const Cell cell : rules.cells()) {
      for (const auto [down, across] : steps) {
        const int column = cell % width + across;
        const Cell other = cell + down * width + across;
        if (column < 0 || column >= width || other >= rules.cell_count() || !rules.contains(other)) continue;
        const bool says_nothing = chain.all_differ && rules.share_a_house(cell, other);
        if (!says_nothing && !marked.contains({cell, other}))
          pairs.push_back(any_constraint<Chain>(chain, std::vector{cell, other}));
      }
    }
    return pairs;
  }
};

}  // namespace

AnyConstraint make_edge_mark(const Statement& rule) {
  std::vector<Cell> pair = rule.cells;
  if (rule.kind != "greater") std::ranges::sort(pair);
  return any_constraint<Chain>(chain_kind(rule.kind), std::move(pair));
}

AnyConstraint make_every_pair(const Statement& rule) {
  return any_constraint<EveryPair>(rule.kind);
}

// The bulb comes first.
AnyConstraint make_thermo(const Statement& rule) {
  expect(std::ssize(rule.cells) <= rule.side(), "it has more cells than there are digits");
  return any_constraint<Chain>(chain_kind(rule.kind), rule.cells);
}

AnyConstraint make_whisper(const Statement& rule) {
  static const auto apart_by = [] {
    std::vector<ChainKind> kinds;
    kinds.reserve(kLargestSide);
    for (int gap = 0; gap < kLargestSide; ++gap) {
      kinds.push_back({"whisper", Relation([=](int one, int other) { return std::abs(one - other) >= gap; }),
                       "Neighbours on the whisper line {2} differ by " + std::to_string(gap) + " or more"});
    }
    return kinds;
  }();
  const int gap = rule.values.empty() ? kUsualGap : rule.values.front();
  expect(rule.values.size() <= 1 && gap >= 1 && gap < rule.side(),
         fmt::format("the least difference, after the cells, must be from 1 to {}", rule.side() - 1));
  expect(std::ranges::adjacent_find(rule.cells) == rule.cells.end(), "a cell follows itself");
  return any_constraint<Chain>(apart_by[gap], rule.cells,
                               gap == kUsualGap ? std::vector<int>() : rule.values);
}

}  // namespace sudokusnap
