// Locked candidates: wherever a digit goes in one unit, it rules out the same cells outside that unit.
#include <algorithm>
#include <bit>

#include "logic/techniques.hpp"
#include "logic/wording.hpp"

namespace sudokusnap::logic {
namespace {

// Two units share at most three cells, and patterns of more are not ones that people spot.
constexpr int kMostLockedCells = 3;

std::optional<int> other_unit_holding(const Pencilmarks& board, const std::vector<Cell>& cells, int unit) {
  for (int other = 0; other < board.unit_count(); ++other) {
    if (other != unit && std::ranges::includes(board.unit(other), cells)) return other;
  }
  return std::nullopt;
}

std::optional<Step> locked(const Pencilmarks& board, int first_unit, int end_unit) {
  for (int unit = first_unit; unit < end_unit; ++unit) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      const Nine places = board.places(unit, digit);
      if (std::popcount(places) < 2 || std::popcount(places) > kMostLockedCells) continue;
      const std::vector<Cell> cells = board.cells_at(unit, places);
      Step step{.eliminate = board.marks_seen_by_all(cells, digit)};
      if (step.eliminate.empty()) continue;

      step.evidence = board.marks(cells, bit_of(digit));
      step.units = {unit};
      step.text = "In " + unit_name(unit) + ", the digit " + std::to_string(digit) + " can only go in " +
                  list_cells(cells, "or");
      // With diagonals, a cell can see all of the places without one unit holding them all.
      const std::optional<int> other = other_unit_holding(board, cells, unit);
      const auto in_other = [&](Candidate mark) {
        return std::ranges::binary_search(board.unit(*other), mark.cell);
      };
      if (other && std::ranges::all_of(step.eliminate, in_other)) {
        step.units.push_back(*other);
        step.text += (cells.size() == 2 ? ", both in " : ", all in ") + unit_name(*other);
        step.text += ", so " + removal(step.eliminate) + ".";
      } else {
        step.text += ", so " + removal(step.eliminate) + ", in sight of each of those cells.";
      }
      return step;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> locked_in_box(const Pencilmarks& board) {
  return locked(board, kFirstBox, kFirstDiagonal);
}

std::optional<Step> locked_in_line(const Pencilmarks& board) {
  if (auto step = locked(board, kFirstRow, kFirstBox)) return step;
  return locked(board, kFirstDiagonal, board.unit_count());
}

}  // namespace sudokusnap::logic
