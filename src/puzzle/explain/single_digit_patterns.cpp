// The chains of two strong links on one digit that have names: skyscraper, two-string kite, empty rectangle.
#include <fmt/core.h>

#include <algorithm>

#include "explain/strong_links.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

using Kind = House::Kind;

int house_of(const StrongLink& link) {
  return link.premise.house.value_or(0);
}

bool lie_in_one(const Pencilmarks& board, Kind kind, const std::vector<Cell>& cells) {
  return std::ranges::any_of(board.rules().houses_of(cells.front()), [&](int house) {
    return board.house(house).kind == kind &&
           std::ranges::all_of(cells, [&](Cell cell) { return board.is_in(cell, house); });
  });
}

// `joint` is the cells where the two links meet.
std::optional<Technique> name_of(const Pencilmarks& board, const StrongLink& line, const StrongLink& other,
                                 const std::vector<Cell>& joint) {
  const Kind along = board.house(house_of(line)).kind;
  const Kind across = along == Kind::row ? Kind::column : Kind::row;
  const Kind kind = board.house(house_of(other)).kind;
  if (kind == Kind::region) {
    const bool is_cross = lie_in_one(board, across, joint) && lie_in_one(board, along, other.on.cells);
    return is_cross && !board.is_in(line.on.cells.front(), house_of(other))
               ? std::optional(Technique::empty_rectangle)
               : std::nullopt;
  }
  if (other.off.is_group() || other.on.is_group()) return std::nullopt;
  if (kind == along && lie_in_one(board, across, joint)) return Technique::skyscraper;
  if (kind == across && lie_in_one(board, Kind::region, joint)) return Technique::two_string_kite;
  return std::nullopt;
}

void offer_pattern(const Pencilmarks& board, Findings& found, const StrongLink& line,
                   const StrongLink& other) {
  const Digit digit = line.on.digit;
  std::vector<Candidate> eliminate = board.marks_among(line.off.seen & other.on.seen, digit);
  if (eliminate.empty() || line.off.sees(other.on)) return;
  std::vector<Cell> joint = other.off.cells;
  joint.push_back(line.on.cells.front());
  const std::optional<Technique> technique = name_of(board, line, other, joint);
  const std::optional<int> shared = board.house_holding(joint);
  if (!technique || !shared) return;
  found.offer_removal({*technique}, std::move(eliminate), [&](Step& step) {
    add_chain(step, {line, other});
    step.houses = {house_of(line), house_of(other)};
    std::ranges::sort(step.houses);
    const auto cells = [&](const Node& node) { return list_cells(board.rules(), node.cells, "or"); };
    step.text = fmt::format(
        "In {1}, {0} can only go in {2} or {3}. If it is in {3}, it cannot also be in {4}, as they share "
        "{5}, and then {6} has its {0} in {7}. So a cell that sees {2} as well as {8} cannot be {0}: ",
        board.rules().symbol(digit), board.house(house_of(line)).name, cells(line.off), cells(line.on),
        cells(other.off), board.house(*shared).name, board.house(house_of(other)).name, cells(other.on),
        list_cells(board.rules(), other.on.cells, "and"));
  });
}

}  // namespace

void find_single_digit_patterns(const Pencilmarks& board, Findings& found) {
  for (int digit = 1; digit <= board.side() && found.wants({Technique::skyscraper}); ++digit) {
    const std::vector<StrongLink>& links = board.links_in_houses(digit);
    for (const StrongLink& line : links) {
      if (board.house(house_of(line)).kind > Kind::column || line.off.is_group() || line.on.is_group())
        continue;
      for (const StrongLink& other : links) {
        if (house_of(other) != house_of(line) && line.on.sees(other.off))
          offer_pattern(board, found, line, other);
      }
    }
  }
}

}  // namespace sudokusnap::techniques
