// A cell with one digit left, or a digit with one cell left.
#include <fmt/core.h>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

constexpr Rank kLastCell{Technique::hidden_single};
constexpr Rank kInRegion{Technique::hidden_single, 0.2};
constexpr Rank kInLine{Technique::hidden_single, 0.5};
constexpr Rank kNaked{Technique::naked_single};

void find_last_cells(const Pencilmarks& board, Findings& found) {
  for (int house = 0; house < board.house_count() && found.wants(kLastCell); ++house) {
    const Mask empty = board.empty_places(house);
    if (!std::has_single_bit(empty)) continue;
    const Cell cell = board.cells_at(house, empty).front();
    const Digit digit = lowest(board.candidates(cell));
    found.offer_digit(kLastCell, {cell, digit}, [&](Step& step) {
      step.text =
          fmt::format("The last empty cell in {} is {}, so it takes the missing {}.", board.house(house).name,
                      board.rules().name_of(cell), board.rules().symbol(digit));
      step.houses = {house};
    });
  }
}

void find_hidden_singles(const Pencilmarks& board, Findings& found, bool in_regions) {
  const Rank rank = in_regions ? kInRegion : kInLine;
  for (int house = 0; house < board.house_count() && found.wants(rank); ++house) {
    if ((board.house(house).kind == House::Kind::region) != in_regions) continue;
    for (int digit = 1; digit <= board.side(); ++digit) {
      if (!std::has_single_bit(board.places(house, digit))) continue;
      const Cell cell = board.cells_at(house, board.places(house, digit)).front();
      found.offer_digit(rank, {cell, static_cast<Digit>(digit)}, [&](Step& step) {
        step.text = fmt::format("The only place left for {} in {} is {}.", board.rules().symbol(digit),
                                board.house(house).name, board.rules().name_of(cell));
        step.premises = {board.house_premise(house, digit)};
        step.houses = {house};
      });
    }
  }
}

}  // namespace

void find_singles(const Pencilmarks& board, Findings& found) {
  find_last_cells(board, found);
  find_hidden_singles(board, found, true);
  find_hidden_singles(board, found, false);
  if (!found.wants(kNaked)) return;
  for (const Cell cell : board.cells_with(1)) {
    const Digit digit = lowest(board.candidates(cell));
    found.offer_digit(kNaked, {cell, digit}, [&](Step& step) {
      step.text = fmt::format("Every other digit is ruled out of {}, so it must be {}.",
                              board.rules().name_of(cell), board.rules().symbol(digit));
      step.premises = {board.cell_premise(cell)};
    });
  }
}

}  // namespace sudokusnap::techniques
