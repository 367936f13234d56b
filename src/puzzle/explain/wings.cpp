// Wings: a pivot {x, y} or {x, y, z} that sees the cells {x, z} and {y, z}. One of the three must be z.
#include <bit>

#include "explain/techniques.hpp"
#include "explain/wording.hpp"

namespace sudokusnap::techniques {
namespace {

std::optional<Step> wing_step(const Pencilmarks& board, Cell pivot, Cell first, Cell second) {
  const Mask shared = board.candidates(first) & board.candidates(second);
  const Mask own = board.candidates(first) ^ board.candidates(second);
  if (!std::has_single_bit(shared) || (board.candidates(pivot) & ~shared) != own) return std::nullopt;

  const Digit digit = digits_in(shared).front();
  std::vector<Cell> holders{first, second};
  if (board.allows(pivot, digit)) holders.push_back(pivot);
  Step step{.eliminate = board.marks_seen_by_all(holders, digit)};
  if (step.eliminate.empty()) return std::nullopt;

  const auto forcing = [&](Cell tip) {
    return list_digits(board.rules(), board.candidates(tip) & own, "") + " would put " +
           board.rules().symbol(digit) + " in " + board.rules().name_of(tip);
  };
  step.evidence = board.marks({pivot, first, second}, board.all());
  step.text = "Only " + list_digits(board.rules(), board.candidates(pivot), "or") + " fits " +
              board.rules().name_of(pivot) + ", where " + forcing(first) + " and " + forcing(second) +
              "; one of " + list_cells(board.rules(), holders, "and") + " must be " +
              board.rules().symbol(digit) + ", so " + removal(board.rules(), step.eliminate) +
              ", in sight of " + (holders.size() == 2 ? "both." : "all three.");
  return step;
}

std::optional<Step> wing(const Pencilmarks& board, int pivot_size) {
  std::vector<Cell> tips;
  for (const Cell cell : board.rules().cells()) {
    if (std::popcount(board.candidates(cell)) == 2) tips.push_back(cell);
  }
  for (const Cell pivot : board.rules().cells()) {
    if (std::popcount(board.candidates(pivot)) != pivot_size) continue;
    for (const Cell first : tips) {
      if (!board.peers(pivot)[first]) continue;
      for (const Cell second : tips) {
        if (second <= first || !board.peers(pivot)[second]) continue;
        if (auto step = wing_step(board, pivot, first, second)) return step;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> xy_wing(const Pencilmarks& board) {
  return wing(board, 2);
}

std::optional<Step> xyz_wing(const Pencilmarks& board) {
  return wing(board, 3);
}

}  // namespace sudokusnap::techniques
