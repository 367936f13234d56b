// A cell with one digit left, or a digit with one cell left.
#include <bit>

#include "explain/techniques.hpp"
#include "explain/wording.hpp"

namespace sudokusnap::techniques {
namespace {

std::optional<Step> hidden_single(const Pencilmarks& board, bool in_regions) {
  for (int house = 0; house < board.house_count(); ++house) {
    if ((board.house(house).kind == House::Kind::region) != in_regions) continue;
    Mask once = 0;
    Mask twice = 0;
    for (const Cell cell : board.house(house).cells) {
      twice |= once & board.candidates(cell);
      once |= board.candidates(cell);
    }
    if (once == twice) continue;
    const Digit digit = digits_in(once & ~twice).front();
    const Cell cell = board.cells_at(house, board.places(house, digit)).front();
    return Step{.text = "The only place left for " + board.rules().symbol(digit) + " in " +
                        board.house(house).name + " is " + board.rules().name_of(cell) + ".",
                .place = {{cell, digit}},
                .houses = {house}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> last_cell_of_house(const Pencilmarks& board) {
  for (int house = 0; house < board.house_count(); ++house) {
    Mask empty = 0;
    for (int place = 0; place < board.side(); ++place) {
      if (board.candidates(board.house(house).cells[place]) != 0) empty |= 1U << place;
    }
    if (!std::has_single_bit(empty)) continue;
    const Cell cell = board.cells_at(house, empty).front();
    const Digit digit = digits_in(board.candidates(cell)).front();
    return Step{.text = "The last empty cell in " + board.house(house).name + " is " +
                        board.rules().name_of(cell) + ", so it takes the missing " +
                        board.rules().symbol(digit) + ".",
                .place = {{cell, digit}},
                .houses = {house}};
  }
  return std::nullopt;
}

std::optional<Step> hidden_single_in_box(const Pencilmarks& board) {
  return hidden_single(board, true);
}

std::optional<Step> hidden_single_in_line(const Pencilmarks& board) {
  return hidden_single(board, false);
}

std::optional<Step> naked_single(const Pencilmarks& board) {
  for (const Cell cell : board.rules().cells()) {
    if (!std::has_single_bit(board.candidates(cell))) continue;
    const Digit digit = digits_in(board.candidates(cell)).front();
    return Step{.text = "Every other digit is ruled out of " + board.rules().name_of(cell) +
                        ", so it must be " + board.rules().symbol(digit) + ".",
                .place = {{cell, digit}}};
  }
  return std::nullopt;
}

}  // namespace sudokusnap::techniques
