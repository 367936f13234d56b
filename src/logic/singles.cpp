// A cell with one digit left, or a digit with one cell left.
#include <bit>

#include "logic/techniques.hpp"
#include "logic/wording.hpp"

namespace sudokusnap::logic {
namespace {

std::optional<Step> hidden_single(const Pencilmarks& board, int first_unit, int end_unit) {
  for (int unit = first_unit; unit < end_unit; ++unit) {
    Nine once = 0;
    Nine twice = 0;
    for (const Cell cell : board.unit(unit)) {
      twice |= once & board.candidates(cell);
      once |= board.candidates(cell);
    }
    if (once == twice) continue;
    const Digit digit = digits_in(once & ~twice).front();
    const Cell cell = board.cells_at(unit, board.places(unit, digit)).front();
    return Step{.text = "The only place left for " + std::to_string(digit) + " in " + unit_name(unit) +
                        " is " + cell_name(cell) + ".",
                .place = {{cell, digit}},
                .units = {unit}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> last_cell_of_unit(const Pencilmarks& board) {
  for (int unit = 0; unit < board.unit_count(); ++unit) {
    Nine empty = 0;
    for (int place = 0; place < kSide; ++place) {
      if (board.candidates(board.unit(unit)[place]) != 0) empty |= 1U << place;
    }
    if (!std::has_single_bit(empty)) continue;
    const Cell cell = board.cells_at(unit, empty).front();
    const Digit digit = digits_in(board.candidates(cell)).front();
    return Step{.text = "The last empty cell in " + unit_name(unit) + " is " + cell_name(cell) +
                        ", so it takes the missing " + std::to_string(digit) + ".",
                .place = {{cell, digit}},
                .units = {unit}};
  }
  return std::nullopt;
}

std::optional<Step> hidden_single_in_box(const Pencilmarks& board) {
  return hidden_single(board, kFirstBox, kFirstDiagonal);
}

std::optional<Step> hidden_single_in_line(const Pencilmarks& board) {
  if (auto step = hidden_single(board, kFirstRow, kFirstBox)) return step;
  return hidden_single(board, kFirstDiagonal, board.unit_count());
}

std::optional<Step> naked_single(const Pencilmarks& board) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!std::has_single_bit(board.candidates(cell))) continue;
    const Digit digit = digits_in(board.candidates(cell)).front();
    return Step{.text = "Every other digit is ruled out of " + cell_name(cell) + ", so it must be " +
                        std::to_string(digit) + ".",
                .place = {{cell, digit}}};
  }
  return std::nullopt;
}

}  // namespace sudokusnap::logic
