// Wings: a pivot {x, y} or {x, y, z} that sees the cells {x, z} and {y, z}. One of the three must be z.
#include <bit>

#include "logic/techniques.hpp"
#include "logic/wording.hpp"

namespace sudokusnap::logic {
namespace {

std::optional<Step> wing_step(const Pencilmarks& board, Cell pivot, Cell first, Cell second) {
  const Nine shared = board.candidates(first) & board.candidates(second);
  const Nine own = board.candidates(first) ^ board.candidates(second);
  if (!std::has_single_bit(shared) || (board.candidates(pivot) & ~shared) != own) return std::nullopt;

  const Digit digit = digits_in(shared).front();
  std::vector<Cell> holders{first, second};
  if (board.allows(pivot, digit)) holders.push_back(pivot);
  Step step{.eliminate = board.marks_seen_by_all(holders, digit)};
  if (step.eliminate.empty()) return std::nullopt;

  const auto forcing = [&](Cell tip) {
    return list_digits(board.candidates(tip) & own, "") + " would put " + std::to_string(digit) + " in " +
           cell_name(tip);
  };
  step.evidence = board.marks({pivot, first, second}, kAllNine);
  step.text = "Only " + list_digits(board.candidates(pivot), "or") + " fits " + cell_name(pivot) +
              ", where " + forcing(first) + " and " + forcing(second) + "; one of " +
              list_cells(holders, "and") + " must be " + std::to_string(digit) + ", so " +
              removal(step.eliminate) + ", in sight of " + (holders.size() == 2 ? "both." : "all three.");
  return step;
}

std::optional<Step> wing(const Pencilmarks& board, int pivot_size) {
  std::vector<Cell> tips;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (std::popcount(board.candidates(cell)) == 2) tips.push_back(cell);
  }
  for (Cell pivot = 0; pivot < kCells; ++pivot) {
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

}  // namespace sudokusnap::logic
