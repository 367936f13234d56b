// Subsets and fish are one argument: N things that have only N options between them use all of them up.
//
//                  things   options
//   naked subset   cells    digits    within one unit
//   hidden subset  digits   cells     within one unit
//   fish           rows     columns   for one digit, or the other way round
#include <bit>

#include "logic/techniques.hpp"
#include "logic/wording.hpp"

namespace sudokusnap::logic {
namespace {

struct Subset {
  Nine things;
  Nine options;
};

// `size` things with `size` options between them, of which some other thing still lists one.
std::optional<Subset> find_subset(const std::array<Nine, kSide>& options_of, int size) {
  Nine small = 0;
  for (int thing = 0; thing < kSide; ++thing) {
    if (options_of[thing] != 0 && std::popcount(options_of[thing]) <= size) small |= 1U << thing;
  }
  for (Nine things = small; things != 0; things = (things - 1) & small) {
    if (std::popcount(things) != size) continue;
    Nine inside = 0;
    Nine outside = 0;
    for (int thing = 0; thing < kSide; ++thing) {
      ((things >> thing & 1U) != 0 ? inside : outside) |= options_of[thing];
    }
    if (std::popcount(inside) == size && (inside & outside) != 0) return Subset{things, inside};
  }
  return std::nullopt;
}

std::optional<Step> fish_in(const Pencilmarks& board, int size, Digit digit, bool in_rows) {
  const int first_line = in_rows ? kFirstRow : kFirstColumn;
  std::array<Nine, kSide> places_of{};
  for (int line = 0; line < kSide; ++line) places_of[line] = board.places(first_line + line, digit);
  const std::optional<Subset> subset = find_subset(places_of, size);
  if (!subset) return std::nullopt;

  Step step{};
  std::vector<Cell> corners;
  for (int line = 0; line < kSide; ++line) {
    const bool inside = (subset->things >> line & 1U) != 0;
    if (inside) step.units.push_back(first_line + line);
    for (const Cell cell : board.cells_at(first_line + line, places_of[line] & subset->options)) {
      (inside ? step.evidence : step.eliminate).push_back({cell, digit});
      if (inside) corners.push_back(cell);
    }
  }
  const std::string lines = (in_rows ? "rows " : "columns ") + list_digits(subset->things, "and");
  const std::string crossing = (in_rows ? "columns " : "rows ") + list_digits(subset->options, "and");
  step.text = "In " + lines + ", the digit " + std::to_string(digit) + " can only go in " +
              list_cells(corners, "or") + ", which uses it up in " + crossing + ", so " +
              removal(step.eliminate) + ".";
  return step;
}

}  // namespace

std::optional<Step> naked_subset(const Pencilmarks& board, int size) {
  for (int unit = 0; unit < board.unit_count(); ++unit) {
    std::array<Nine, kSide> digits_of{};
    for (int place = 0; place < kSide; ++place) digits_of[place] = board.candidates(board.unit(unit)[place]);
    const std::optional<Subset> subset = find_subset(digits_of, size);
    if (!subset) continue;

    const std::vector<Cell> cells = board.cells_at(unit, subset->things);
    Step step{.eliminate = board.marks(board.cells_at(unit, kAllNine & ~subset->things), subset->options),
              .evidence = board.marks(cells, subset->options),
              .units = {unit}};
    step.text = "In " + unit_name(unit) + ", " + list_cells(cells, "and") + " can only hold " +
                list_digits(subset->options, "and") + " between them, so " + removal(step.eliminate) + ".";
    return step;
  }
  return std::nullopt;
}

std::optional<Step> hidden_subset(const Pencilmarks& board, int size) {
  for (int unit = 0; unit < board.unit_count(); ++unit) {
    std::array<Nine, kSide> places_of{};
    for (Digit digit = 1; digit <= kSide; ++digit) places_of[digit - 1] = board.places(unit, digit);
    const std::optional<Subset> subset = find_subset(places_of, size);
    if (!subset) continue;

    const std::vector<Cell> cells = board.cells_at(unit, subset->options);
    Step step{.eliminate = board.marks(cells, ~subset->things),
              .evidence = board.marks(cells, subset->things),
              .units = {unit}};
    step.text = "In " + unit_name(unit) + ", the digits " + list_digits(subset->things, "and") +
                " can only go in " + list_cells(cells, "and") +
                ", which leaves no room there for other digits, so " + removal(step.eliminate) + ".";
    return step;
  }
  return std::nullopt;
}

std::optional<Step> fish(const Pencilmarks& board, int size) {
  for (Digit digit = 1; digit <= kSide; ++digit) {
    for (const bool in_rows : {true, false}) {
      if (auto step = fish_in(board, size, digit, in_rows)) return step;
    }
  }
  return std::nullopt;
}

}  // namespace sudokusnap::logic
