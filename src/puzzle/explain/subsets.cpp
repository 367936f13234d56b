// Subsets and fish are one argument: N things that have only N options between them use all of them up.
//
//                  things   options
//   naked subset   cells    digits    within one house
//   hidden subset  digits   cells     within one house
//   fish           rows     columns   for one digit, or the other way round
#include <bit>

#include "base/words.hpp"
#include "explain/techniques.hpp"
#include "explain/wording.hpp"

namespace sudokusnap::techniques {
namespace {

using Masks = std::array<Mask, kLargestSide>;

struct Subset {
  Mask things;
  Mask options;
};

// `size` things with `size` options between them, of which some other thing still lists one.
std::optional<Subset> find_subset(const Masks& options_of, int size) {
  Mask small = 0;
  for (int thing = 0; thing < kLargestSide; ++thing) {
    if (options_of[thing] != 0 && std::popcount(options_of[thing]) <= size) small |= 1U << thing;
  }
  for (Mask things = small; things != 0; things = (things - 1) & small) {
    if (std::popcount(things) != size) continue;
    Mask inside = 0;
    Mask outside = 0;
    for (int thing = 0; thing < kLargestSide; ++thing) {
      ((things >> thing & 1U) != 0 ? inside : outside) |= options_of[thing];
    }
    if (std::popcount(inside) == size && (inside & outside) != 0) return Subset{things, inside};
  }
  return std::nullopt;
}

// "rows 3 and 8".
std::string lines_through(const Rules& rules, const std::vector<Cell>& cells, bool rows) {
  Mask lines = 0;
  for (const Cell cell : cells) lines |= 1U << (rows ? cell / rules.width() : cell % rules.width());
  std::vector<std::string> numbers;
  for (const int line : members(lines)) numbers.push_back(std::to_string(line + 1));
  return (rows ? "rows " : "columns ") + listed(numbers, "and");
}

std::optional<Step> fish_in(const Pencilmarks& board, int size, Digit digit, int first_line) {
  Masks places_of{};
  for (int line = 0; line < board.side(); ++line) places_of[line] = board.places(first_line + line, digit);
  const std::optional<Subset> subset = find_subset(places_of, size);
  if (!subset) return std::nullopt;

  Step step{};
  std::vector<Cell> corners;
  for (int line = 0; line < board.side(); ++line) {
    const bool inside = (subset->things >> line & 1U) != 0;
    if (inside) step.houses.push_back(first_line + line);
    for (const Cell cell : board.cells_at(first_line + line, places_of[line] & subset->options)) {
      (inside ? step.evidence : step.eliminate).push_back({cell, digit});
      if (inside) corners.push_back(cell);
    }
  }
  const bool in_rows = board.house(first_line).kind == House::Kind::row;
  const std::string lines = lines_through(board.rules(), corners, in_rows);
  const std::string crossing = lines_through(board.rules(), corners, !in_rows);
  step.text = "In " + lines + ", the digit " + board.rules().symbol(digit) + " can only go in " +
              list_cells(board.rules(), corners, "or") + ", which uses it up in " + crossing + ", so " +
              removal(board.rules(), step.eliminate) + ".";
  return step;
}

}  // namespace

std::optional<Step> naked_subset(const Pencilmarks& board, int size) {
  for (int house = 0; house < board.house_count(); ++house) {
    Masks digits_of{};
    for (int place = 0; place < board.side(); ++place)
      digits_of[place] = board.candidates(board.house(house).cells[place]);
    const std::optional<Subset> subset = find_subset(digits_of, size);
    if (!subset) continue;

    const std::vector<Cell> cells = board.cells_at(house, subset->things);
    Step step{.eliminate = board.marks(board.cells_at(house, board.all() & ~subset->things), subset->options),
              .evidence = board.marks(cells, subset->options),
              .houses = {house}};
    step.text = "In " + board.house(house).name + ", " + list_cells(board.rules(), cells, "and") +
                " can only hold " + list_digits(board.rules(), subset->options, "and") +
                " between them, so " + removal(board.rules(), step.eliminate) + ".";
    return step;
  }
  return std::nullopt;
}

std::optional<Step> hidden_subset(const Pencilmarks& board, int size) {
  for (int house = 0; house < board.house_count(); ++house) {
    Masks places_of{};
    for (Digit digit = 1; digit <= board.side(); ++digit) places_of[digit - 1] = board.places(house, digit);
    const std::optional<Subset> subset = find_subset(places_of, size);
    if (!subset) continue;

    const std::vector<Cell> cells = board.cells_at(house, subset->options);
    Step step{.eliminate = board.marks(cells, ~subset->things),
              .evidence = board.marks(cells, subset->things),
              .houses = {house}};
    step.text = "In " + board.house(house).name + ", the digits " +
                list_digits(board.rules(), subset->things, "and") + " can only go in " +
                list_cells(board.rules(), cells, "and") +
                ", which leaves no room there for other digits, so " +
                removal(board.rules(), step.eliminate) + ".";
    return step;
  }
  return std::nullopt;
}

std::optional<Step> fish(const Pencilmarks& board, int size) {
  for (Digit digit = 1; digit <= board.side(); ++digit) {
    // The rows of each grid, and then the columns, follow each other among the houses.
    for (int first = 0; board.house(first).kind != House::Kind::region; first += board.side()) {
      if (auto step = fish_in(board, size, digit, first)) return step;
    }
  }
  return std::nullopt;
}

}  // namespace sudokusnap::techniques
