// Locked candidates: wherever a digit goes in one house, it rules out the same cells outside that house.
#include <algorithm>
#include <bit>

#include "explain/techniques.hpp"
#include "explain/wording.hpp"

namespace sudokusnap::techniques {
namespace {

// With diagonals, a cell can see all of the places without one house holding them all. People do not spot
// that with more places than this.
constexpr std::size_t kMostScatteredCells = 3;

std::optional<int> other_house_holding(const Pencilmarks& board, const std::vector<Cell>& cells, int house) {
  for (int other = 0; other < board.house_count(); ++other) {
    if (other != house && std::ranges::includes(board.house(other).cells, cells)) return other;
  }
  return std::nullopt;
}

std::optional<Step> locked(const Pencilmarks& board, bool in_regions) {
  for (int house = 0; house < board.house_count(); ++house) {
    if ((board.house(house).kind == House::Kind::region) != in_regions) continue;
    for (Digit digit = 1; digit <= board.side(); ++digit) {
      const Mask places = board.places(house, digit);
      if (std::popcount(places) < 2) continue;
      const std::vector<Cell> cells = board.cells_at(house, places);
      const std::optional<int> other = other_house_holding(board, cells, house);
      if (!other && cells.size() > kMostScatteredCells) continue;
      Step step{.eliminate = board.marks_seen_by_all(cells, digit)};
      if (step.eliminate.empty()) continue;

      step.evidence = board.marks(cells, bit_of(digit));
      step.houses = {house};
      step.text = "In " + board.house(house).name + ", the digit " + board.rules().symbol(digit) +
                  " can only go in " + list_cells(board.rules(), cells, "or");
      const auto in_other = [&](Candidate mark) {
        return std::ranges::binary_search(board.house(*other).cells, mark.cell);
      };
      if (other && std::ranges::all_of(step.eliminate, in_other)) {
        step.houses.push_back(*other);
        step.text += (cells.size() == 2 ? ", both in " : ", all in ") + board.house(*other).name;
        step.text += ", so " + removal(board.rules(), step.eliminate) + ".";
      } else {
        step.text += ", so " + removal(board.rules(), step.eliminate) + ", in sight of each of those cells.";
      }
      return step;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> locked_in_box(const Pencilmarks& board) {
  return locked(board, true);
}

std::optional<Step> locked_in_line(const Pencilmarks& board) {
  return locked(board, false);
}

}  // namespace sudokusnap::techniques
