// A Sudoku is a list of needs: each cell needs a digit, and each unit needs a place for each digit. Every
// need has nine options, of which exactly one is taken. Treating both kinds alike makes naked and hidden
// singles one rule, and lets the search branch on whichever has the minimum remaining values.
#include "solver/mrv.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <utility>

namespace sudokusnap::mrv {
namespace {

using Option = int;  // One digit in one cell.
using Need = int;    // The 81 cells, then nine for each unit.

constexpr int kOptions = kCells * kSide;

constexpr Option option_of(Cell cell, int digit) {
  return cell * kSide + digit - 1;
}

struct State {
  Grid grid{};
  std::bitset<kOptions> ruled_out;
  std::vector<std::uint8_t> remaining;  // For each need, its options that are not ruled out.
};

class Search {
 public:
  Search(std::span<const Unit> units, int limit) : units_(units), limit_(limit) {
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
      for (const Cell cell : units[unit]) unit_needs_[cell].push_back(kCells + unit * kSide);
    }
    failures_.resize(kCells + units.size() * kSide);
  }

  std::vector<Grid> run(const Grid& puzzle) && {
    State state{.remaining = std::vector<std::uint8_t>(failures_.size(), kSide)};
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (puzzle[cell] != 0 && !take(state, option_of(cell, puzzle[cell]))) return {};
    }
    explore(std::move(state));
    return std::move(solutions_);
  }

 private:
  [[nodiscard]] std::array<Option, kSide> options_of(Need need) const {
    std::array<Option, kSide> options{};
    for (int i = 0; i < kSide; ++i) {
      options[i] = need < kCells ? option_of(need, i + 1)
                                 : option_of(units_[(need - kCells) / kSide][i], (need - kCells) % kSide + 1);
    }
    return options;
  }

  // Whether `test` holds for every need that `option` would meet.
  template <class Test>
  [[nodiscard]] bool all_needs_of(Option option, Test test) const {
    const Cell cell = option / kSide;
    return test(cell) &&
           std::ranges::all_of(unit_needs_[cell], [&](Need first) { return test(first + option % kSide); });
  }

  // take, rule_out and propagate return false on a contradiction.
  bool take(State& state, Option option) {
    if (state.ruled_out[option]) return false;
    if (state.grid[option / kSide] != 0) return true;
    state.grid[option / kSide] = static_cast<Digit>(option % kSide + 1);
    return all_needs_of(option, [&](Need need) {
      return std::ranges::all_of(options_of(need),
                                 [&](Option rival) { return rival == option || rule_out(state, rival); });
    });
  }

  bool rule_out(State& state, Option option) {
    if (state.ruled_out[option]) return true;
    state.ruled_out[option] = true;
    return all_needs_of(option, [&](Need need) {
      const int remaining = --state.remaining[need];
      if (remaining == 1) forced_.push_back(need);
      if (remaining == 0) ++failures_[need];
      return remaining > 0;
    });
  }

  bool propagate(State& state) {
    while (!forced_.empty()) {
      const Need need = forced_.back();
      forced_.pop_back();
      for (const Option option : options_of(need)) {
        if (!state.ruled_out[option] && !take(state, option)) return false;
      }
    }
    return true;
  }

  // The need with the minimum remaining values, each count divided by how often that need has failed. A
  // sparse grid can hide its contradiction in one corner; without the division, the search would find it
  // again for each of the millions of ways to fill the rest.
  [[nodiscard]] std::optional<Need> tightest_need(const State& state) const {
    std::optional<Need> best;
    for (Need need = 0; need < std::ssize(failures_); ++need) {
      if (state.remaining[need] < 2) continue;
      if (!best ||
          state.remaining[need] * (1 + failures_[*best]) < state.remaining[*best] * (1 + failures_[need])) {
        best = need;
      }
    }
    return best;
  }

  // The option with the fewest rivals to rule out.
  [[nodiscard]] Option least_constraining(const State& state, Need need) const {
    return std::ranges::min(options_of(need), {}, [&](Option option) {
      int rivals = 0;
      const bool open = all_needs_of(option, [&](Need met) {
        rivals += state.remaining[met] - 1;
        return !state.ruled_out[option];
      });
      return open ? rivals : kOptions;
    });
  }

  void explore(State state) {
    while (std::ssize(solutions_) < limit_ && propagate(state)) {
      const std::optional<Need> need = tightest_need(state);
      if (!need) {
        solutions_.push_back(state.grid);
        return;
      }
      const Option guess = least_constraining(state, *need);
      if (State branch = state; take(branch, guess)) explore(std::move(branch));
      forced_.clear();
      if (!rule_out(state, guess)) return;
    }
  }

  std::span<const Unit> units_;
  int limit_;
  std::array<std::vector<Need>, kCells> unit_needs_;  // For each unit of a cell, its need for a 1.
  std::vector<std::int64_t> failures_;                // For each need, the contradictions found there.
  std::vector<Need> forced_;                          // Needs that are down to one option.
  std::vector<Grid> solutions_;
};

}  // namespace

std::vector<Grid> find_solutions(const Grid& puzzle, std::span<const Unit> units, int limit) {
  return Search(units, limit).run(puzzle);
}

}  // namespace sudokusnap::mrv
