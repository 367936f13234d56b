// Each guess gives a cell one digit; when that has been explored, the digit is ruled out and a cell is chosen
// afresh.
#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "board/candidates.hpp"
#include "solver/brancher.hpp"
#include "solver/searches.hpp"

namespace sudokusnap::general {
namespace {

// Failures before the first restart; each later one waits longer. An unlucky early guess in a sparse grid can
// cost millions of nodes where starting again, with the weights learnt so far, costs a hundred.
constexpr std::int64_t kFirstRestart = 100;
// Revising so many constraints takes about as long as one node of the budget.
constexpr int kRevisionsPerNode = 24;

// Rules out candidates until no constraint has more to say. A board is a set of candidates for each cell.
// Every bool that is returned here is false on a contradiction.
class Propagator {
 public:
  explicit Propagator(const Model& model)
      : model_(model), board_(model.rules.side(), nullptr), pending_(model.words) {}

  // Revises every constraint. No cell may be without a candidate.
  bool start(DigitSet* board) {
    board_.reset(board);
    for (const Cell cell : model_.rules.cells()) {
      board_.narrowed.push_if(true, cell);
      board_.solved.push_if(!has_several(board[cell]), cell);
    }
    return run();
  }

  // Keeps only `digits` in one cell, on a board that an earlier call left without a contradiction.
  bool assume(DigitSet* board, Cell cell, DigitSet digits) {
    board_.reset(board);
    std::ranges::fill(pending_, 0);
    return board_.keep(cell, digits) && run();
  }

  // The cells of the constraint that found the last contradiction. None if a solved cell did.
  [[nodiscard]] std::span<const Cell> conflict() const { return conflict_; }
  // How many constraints have been revised since this was last asked.
  int take_revisions() { return std::exchange(revisions_, 0); }

 private:
  // Takes the digits of solved cells from their peers, and wakes whatever watches a cell that has changed.
  bool follow_changes() {
    while (!board_.solved.empty()) {
      const Cell cell = board_.solved.pop();
      if (!board_.remove(model_.peers[cell], board_[cell])) {
        conflict_ = {};
        return false;
      }
    }
    wake_watchers();
    return true;
  }

  void wake_watchers() {
    if (board_.narrowed.empty()) return;
    // A killer's usual number. At a constant length, the changes are gone through only once.
    if (constexpr std::size_t kWords = 3; model_.words == kWords) {
      std::array<std::uint64_t, kWords> woken{};
      for (const Cell cell : board_.narrowed) {
        for (std::size_t word = 0; word < kWords; ++word)
          woken[word] |= model_.watchers[cell * kWords + word];
      }
      for (std::size_t word = 0; word < kWords; ++word) pending_[word] |= woken[word];
      return board_.narrowed.clear();
    }
    for (std::size_t word = 0; word < pending_.size(); ++word) {
      std::uint64_t woken = 0;
      for (const Cell cell : board_.narrowed) woken |= model_.watchers[cell * model_.words + word];
      pending_[word] |= woken;
    }
    board_.narrowed.clear();
  }

  // Equations are the quickest to revise, and houses say least. So each kind waits for those before it.
  bool run() {
    for (bool holds = follow_changes(); holds;) {
      if (is_pending(model_.equation_words)) {
        holds =
            go_round(model_.equation_words, [&](int at) { return revise_equation(model_.equations[at]); });
      } else if (is_pending(model_.constraint_words)) {
        holds = go_round(model_.constraint_words, [&](int at) { return revise_constraint(at); });
      } else if (is_pending(model_.house_words)) {
        holds = go_round(model_.house_words, [&](int at) { return revise_house(at); });
      } else {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool is_pending(Words words) const {
    std::uint64_t any = 0;
    for (std::size_t word = words.first; word < words.end; ++word) any |= pending_[word];
    return any != 0;
  }

  // Takes them in turn, so that changes gather before each is revised again.
  bool go_round(Words words, auto revise) {
    for (std::size_t word = words.first; word < words.end; ++word) {
      for (const int bit : members(pending_[word])) {
        pending_[word] &= ~(std::uint64_t{1} << bit);
        if (!revise(static_cast<int>(64 * (word - words.first)) + bit)) return false;
        if (board_.narrowed.empty()) continue;
        wake_watchers();
        pending_[word] &= ~(model_.thorough[word] & std::uint64_t{1} << bit);
        if (!follow_changes()) return false;
        if (words.first == model_.house_words.first && is_pending({0, words.first})) return true;
      }
    }
    return true;
  }

  bool revise_house(int index) {
    ++revisions_;
    conflict_ = model_.rules.houses()[index].cells;
    // At a constant length, the loops are unrolled.
    return conflict_.size() == kClassicSide
               ? board_.place_hidden_singles(conflict_.first<kClassicSide>(), board_.all_digits())
               : board_.place_hidden_singles(conflict_, board_.all_digits());
  }

  bool revise_constraint(int index) {
    revisions_ += model_.efforts[index];
    conflict_ = model_.constraints[index]->cells();
    return model_.constraints[index]->prune(board_);
  }

  bool revise_equation(const SignedSum& equation) {
    ++revisions_;
    conflict_ = std::span(equation.cells).first(equation.size);
    // Twice the total's distance from the middle of what the cells can make, and the width of that range.
    int offset = 2 * equation.total;
    int range = 0;
    int widest = 0;
    for (int i = 0; i < kLongestEquation; ++i) {
      const DigitSet digits = board_[equation.cells[i]];
      const int width = (highest(digits) - lowest(digits)) * (equation.signs[i] & 1);
      offset -= (highest(digits) + lowest(digits)) * equation.signs[i];
      range += width;
      widest = std::max(widest, width);
    }
    // No term may move further than this from the end of its range that the total is nearer to.
    const int slack = (range - std::abs(offset)) / 2;
    if (slack >= widest || slack < 0) return slack >= 0;
    for (int i = 0; i < equation.size; ++i) {
      const DigitSet digits = board_[equation.cells[i]];
      const int offset_of_digit = offset * equation.signs[i];
      const int most = std::min(lowest(digits) + (range + offset_of_digit) / 2, kLargestSide);
      const int least = std::max(highest(digits) - (range - offset_of_digit) / 2, 1);
      const DigitSet kept = digits & up_to(most) & ~up_to(least - 1);
      if (kept == 0) return false;
      board_.narrow(equation.cells[i], kept);
    }
    return true;
  }

  const Model& model_;
  Candidates board_;
  std::vector<std::uint64_t> pending_;  // What to revise, as in Model::watchers.
  std::span<const Cell> conflict_;
  int revisions_ = 0;
};

class Search {
 public:
  Search(const Model& model, int limit, NodeCounter nodes)
      : model_(model),
        rules_(model.rules),
        cells_(rules_.cell_count()),
        limit_(limit),
        nodes_(nodes),
        propagator_(model),
        brancher_(model),
        boards_(model.candidates) {}

  std::vector<Grid> run(const Grid& puzzle) && {
    const bool is_consistent =
        !model_.is_contradictory && place_givens(puzzle) && propagator_.start(board(0));
    count_node();
    if (!is_consistent) return {};
    // Cages leave little to luck, so among them a restart mostly repeats work.
    const int growth = rules_.cages().empty() ? 2 : 10;
    // What was ruled out on the first board stays so.
    while (explore(0) == Outcome::restart) restart_at_ = growth * restart_at_ + kFirstRestart;
    return std::move(solutions_);
  }

 private:
  enum class Outcome { done, restart };

  DigitSet* board(int depth) { return &boards_[static_cast<std::size_t>(depth) * cells_]; }

  bool place_givens(const Grid& puzzle) {
    return std::ranges::all_of(rules_.cells(), [&](Cell cell) {
      if (puzzle[cell] != 0) boards_[cell] &= puzzle[cell] <= rules_.side() ? only(puzzle[cell]) : 0;
      return boards_[cell] != 0;
    });
  }

  void count_node() { nodes_.count(1 + propagator_.take_revisions() / kRevisionsPerNode); }

  // That the guess is right, or that it is wrong.
  bool assume(int depth, Guess guess, bool holds) {
    if (propagator_.assume(board(depth), guess.cell, holds ? guess.digit : ~guess.digit)) return true;
    brancher_.note_failure(guess, propagator_.conflict(), board(std::max(depth - 1, 0)), board(depth));
    return false;
  }

  void add_solution(const DigitSet* candidates) {
    Grid& solution = solutions_.emplace_back(rules_.width());
    for (const Cell cell : rules_.cells()) solution[cell] = static_cast<Digit>(lowest(candidates[cell]));
    nodes_.note_solution();
  }

  Outcome explore(int depth) {
    boards_.resize(std::max(boards_.size(), static_cast<std::size_t>(depth + 2) * cells_));
    while (true) {
      const Guess guess = brancher_.choose(board(depth));
      if (guess.cell < 0) {
        add_solution(board(depth));
        return Outcome::done;
      }
      // After a solution, a restart would find it again.
      if (brancher_.failures() >= restart_at_ && solutions_.empty()) return Outcome::restart;
      count_node();
      std::copy_n(board(depth), cells_, board(depth + 1));
      if (assume(depth + 1, guess, true) && explore(depth + 1) == Outcome::restart) return Outcome::restart;
      if (std::ssize(solutions_) == limit_ || !assume(depth, guess, false)) return Outcome::done;
    }
  }

  const Model& model_;
  const Rules& rules_;
  int cells_;
  int limit_;
  NodeCounter nodes_;
  Propagator propagator_;
  Brancher brancher_;
  std::vector<DigitSet> boards_;  // One for each depth, end to end.
  std::int64_t restart_at_ = kFirstRestart;
  std::vector<Grid> solutions_;
};

}  // namespace

std::vector<Grid> find_solutions(const Grid& puzzle, const Rules& rules, int limit, NodeCounter nodes) {
  return Search(model_for(rules), limit, nodes).run(puzzle);
}

}  // namespace sudokusnap::general
