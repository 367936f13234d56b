#include "explain/notes.hpp"

#include <algorithm>

#include "explain/pencilmarks.hpp"

namespace sudokusnap {
namespace {

using techniques::Mask;
using techniques::Pencilmarks;

// Full notes leave at most one empty cell in this many bare.
constexpr int kCellsPerBare = 5;
// Beyond one slip, they lose the right digit in at most one cell in this many. Sparse notes do so in about a
// third.
constexpr int kCellsPerSlip = 12;
// By the time that full notes are down to pairs, few cells are still short of a candidate by the player's own
// work, and not by a placed digit.
constexpr int kMostNarrowedToPairs = 14;

// The notes beside the candidates that the digits on the page leave, wrong entries included.
class NotedBoard {
 public:
  explicit NotedBoard(const Verdict& verdict)
      : board_(verdict.digits(), verdict.rules), noted_(verdict.rules.cell_count()) {
    for (const Note& note : verdict.notes) noted_[note.cell] = note.digits;
    for (const Cell cell : verdict.rules.cells()) {
      if (board_.digits()[cell] != 0 || std::ranges::count(verdict.unchecked, cell) > 0) continue;
      ++empty_;
      if (noted_[cell] == 0) bare_.push_back(cell);
    }
    for (const Note& note : verdict.notes) {
      if (note.is_clear && note.digits != 0 && std::ranges::count(verdict.unchecked, note.cell) == 0)
        clear_.push_back(note.cell);
    }
  }

  [[nodiscard]] NotesReview review(const Grid& solution) const {
    // A digit that a wrong entry drove out is that entry's fault, and is not among those left out.
    std::vector<Candidate> lost;
    NotesReview review{.are_full = true};
    for (const Cell cell : clear_) {
      if ((left_out(cell) & only(solution[cell])) != 0) lost.push_back({cell, solution[cell]});
      if ((noted_[cell] & only(solution[cell])) != 0)
        std::ranges::copy(board_.marks({cell}, left_out(cell)), std::back_inserter(review.done));
    }
    if (clear_.empty() || std::ssize(bare_) > empty_ / kCellsPerBare ||
        std::ssize(lost) > std::max<std::ptrdiff_t>(1, std::ssize(clear_) / kCellsPerSlip) ||
        are_pairs_only() || are_snyder(lost)) {
      return {};
    }
    // In a box with a bare cell, the player may still be writing.
    const Rules& rules = board_.rules();
    for (const Candidate mark : lost) {
      const auto is_beside = [&](Cell bare) { return rules.region_of(bare) == rules.region_of(mark.cell); };
      if (std::ranges::none_of(bare_, is_beside)) review.bad.push_back(mark.cell);
    }
    return review;
  }

 private:
  [[nodiscard]] Mask left_out(Cell cell) const { return board_.candidates(cell) & ~noted_[cell]; }

  [[nodiscard]] bool are_pairs_only() const {
    if (std::ranges::any_of(noted_, [](Mask digits) { return size_of(digits) > 2; })) return false;
    const auto narrowed = std::ranges::count_if(clear_, [&](Cell cell) { return left_out(cell) != 0; });
    // A cage or a thermometer narrows its cells to pairs from the start.
    return !bare_.empty() || (narrowed > kMostNarrowedToPairs && board_.rules().constraints().empty());
  }

  // Snyder's notation marks a digit in a box only where it has two places. Late in a game that is nearly
  // every candidate, so it takes a gap that the notation accounts for to tell.
  [[nodiscard]] bool are_snyder(const std::vector<Candidate>& lost) const {
    const auto times_noted = [&](int box, Digit digit) {
      return std::ranges::count_if(board_.house(box).cells,
                                   [&](Cell cell) { return (noted_[cell] & only(digit)) != 0; });
    };
    bool marks_singles = false;
    for (const Cell cell : clear_) {
      for (const Digit digit : digits_in(noted_[cell])) {
        const auto times = times_noted(board_.region_house_of(cell), digit);
        if (times > 2) return false;
        marks_singles |= times == 1;
      }
    }
    return !bare_.empty() || std::ranges::any_of(lost, [&](Candidate mark) {
      const int box = board_.region_house_of(mark.cell);
      return times_noted(box, mark.digit) == 0 &&
             (!marks_singles || size_of(board_.places(box, mark.digit)) > 2);
    });
  }

  Pencilmarks board_;
  std::vector<Mask> noted_;
  std::vector<Cell> clear_;
  std::vector<Cell> bare_;  // Empty, and without notes.
  int empty_ = 0;
};

}  // namespace

NotesReview review_notes(const Verdict& verdict) {
  if (verdict.notes.empty() || !verdict.solution) return {};
  return NotedBoard(verdict).review(*verdict.solution);
}

}  // namespace sudokusnap
