// N cells of a house with only N digits between them use those up, and so do N digits with only N cells.
#include <fmt/core.h>

#include "explain/locked_sets.hpp"
#include "explain/techniques.hpp"
#include "explain/wording.hpp"

namespace sudokusnap::techniques {
namespace {

void find_naked(const Pencilmarks& board, Findings& found, Rank rank, int house, int size) {
  Masks digits_of{};
  for (int place = 0; place < board.side(); ++place)
    digits_of[place] = board.candidates(board.house(house).cells[place]);
  for_each_locked_set(digits_of, size, 0, [&](Mask places, Mask digits) {
    found.offer_removal(
        rank, board.marks(board.cells_at(house, board.all() & ~places), digits), [&](Step& step) {
          const std::vector<Cell> cells = board.cells_at(house, places);
          for (const Cell cell : cells) step.premises.push_back({std::nullopt, cell, digits});
          step.houses = {house};
          step.text = fmt::format("In {}, {} can only hold {} between them, which uses those digits up, so ",
                                  board.house(house).name, list_cells(board.rules(), cells, "and"),
                                  list_digits(board.rules(), digits, "and"));
        });
  });
}

void find_hidden(const Pencilmarks& board, Findings& found, Rank rank, int house, int size) {
  Masks places_of{};
  for (int digit = 1; digit <= board.side(); ++digit) places_of[digit - 1] = board.places(house, digit);
  for_each_locked_set(places_of, size, 0, [&](Mask digits, Mask places) {
    const std::vector<Cell> cells = board.cells_at(house, places);
    found.offer_removal(rank, board.marks(cells, ~digits), [&](Step& step) {
      for (const Digit digit : digits_in(digits)) step.premises.push_back({house, digit, places});
      step.houses = {house};
      step.text = fmt::format(
          "In {}, the digits {} can only go in {}, which leaves no room there for other digits, so ",
          board.house(house).name, list_digits(board.rules(), digits, "and"),
          list_cells(board.rules(), cells, "and"));
    });
  });
}

}  // namespace

void find_subsets(const Pencilmarks& board, Findings& found) {
  using enum Technique;
  int size = 2;
  for (const auto& [naked, hidden] :
       {std::pair(naked_pair, hidden_pair), {naked_triple, hidden_triple}, {naked_quad, hidden_quad}}) {
    for (int house = 0; house < board.house_count() && found.wants({naked}); ++house)
      find_naked(board, found, {naked}, house, size);
    for (int house = 0; house < board.house_count() && found.wants({hidden}); ++house)
      find_hidden(board, found, {hidden}, house, size);
    ++size;
  }
}

}  // namespace sudokusnap::techniques
