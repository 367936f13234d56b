// Sue de Coq: some cells where two houses cross, and a few more in each house. If no digit can appear in two
// of them, and they have just as many candidates as there are cells, every one of those digits is used.
#include <fmt/core.h>

#include <algorithm>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

constexpr int kLargestWing = 4;
constexpr int kMostSpareInWing = 2;
constexpr int kSmallestPattern = 4;
constexpr double kRatingPerFurtherCell = 0.15;

// Some cells of a house.
struct Wing {
  int house;
  Mask places;
  Mask digits;

  // How many of the core's digits it is sure to use up.
  [[nodiscard]] int claim_on(Mask core) const { return size_of(places) - size_of(digits & ~core); }
};

std::vector<Wing> wings_in(const Pencilmarks& board, int house) {
  std::vector<Wing> wings;
  const Masks candidates = board.candidates_in(house);
  // The core needs two cells.
  for (int size = 1; size <= std::min(kLargestWing, size_of(board.empty_places(house)) - 2); ++size) {
    for_each_locked_set(candidates, size, kMostSpareInWing, [&](Mask places, Mask digits) {
      wings.push_back({house, places, digits});
    });
  }
  return wings;
}

void offer_pattern(const Pencilmarks& board, Findings& found, const Wing& core, const Wing& line,
                   const Wing& box) {
  const std::vector<Cell> middle = board.cells_at(core.house, core.places);
  const std::array wings{board.cells_at(line.house, line.places), board.cells_at(box.house, box.places)};
  if (std::ranges::find_first_of(wings[0], wings[1]) != wings[0].end()) return;
  const std::array used{line.digits | (core.digits & ~box.digits), box.digits | (core.digits & ~line.digits)};
  std::vector<Candidate> eliminate;
  for (const int side : {0, 1}) {
    for (const Candidate mark : board.marks(board.house((side == 0 ? line : box).house).cells, used[side])) {
      const bool is_inside =
          std::ranges::count(middle, mark.cell) + std::ranges::count(wings[side], mark.cell) > 0;
      if (!is_inside && std::ranges::count(eliminate, mark) == 0) eliminate.push_back(mark);
    }
  }
  const std::size_t cells = middle.size() + wings[0].size() + wings[1].size();
  const Rank rank{Technique::sue_de_coq,
                  kRatingPerFurtherCell * static_cast<double>(cells - kSmallestPattern)};
  found.offer_removal(rank, std::move(eliminate), [&](Step& step) {
    const Rules& rules = board.rules();
    step.houses = {line.house, box.house};
    for (const Cell cell : middle) step.premises.push_back({std::nullopt, cell, core.digits});
    for (const Cell cell : wings[0]) step.premises.push_back({std::nullopt, cell, line.digits});
    for (const Cell cell : wings[1]) step.premises.push_back({std::nullopt, cell, box.digits});
    step.text = fmt::format(
        "Where {0} crosses {1}, {2} can only hold {3}. In {0}, {4} can only hold {5}, and in {1}, {6} only "
        "{7}. Filling all {8} cells without a repeat in either house uses up {9} in {0}, and {10} in {1}, "
        "so ",
        board.house(line.house).name, board.house(box.house).name, list_cells(rules, middle, "and"),
        list_digits(rules, core.digits, "or"), list_cells(rules, wings[0], "and"),
        list_digits(rules, line.digits, "or"), list_cells(rules, wings[1], "and"),
        list_digits(rules, box.digits, "or"), cells, list_digits(rules, used[0], "and"),
        list_digits(rules, used[1], "and"));
  });
}

// `in_line` and `in_box` are the same cells, as places of each house.
void offer_core(const Pencilmarks& board, Findings& found, const Wing& in_line, const Wing& in_box,
                const std::vector<std::vector<Wing>>& wings) {
  const Mask digits = in_line.digits;
  const int spare = size_of(digits) - size_of(in_line.places);
  if (spare < 2) return;
  const auto helps = [&](const Wing& wing, const Wing& core) {
    return (wing.places & core.places) == 0 && wing.claim_on(digits) > 0;
  };
  std::vector<Wing> boxes;
  std::ranges::copy_if(wings[in_box.house], std::back_inserter(boxes),
                       [&](const Wing& box) { return helps(box, in_box); });
  for (const Wing& line : wings[in_line.house]) {
    if (boxes.empty() || !helps(line, in_line)) continue;
    for (const Wing& box : boxes) {
      if ((line.digits & box.digits & digits) == 0 && line.claim_on(digits) + box.claim_on(digits) == spare)
        offer_pattern(board, found, in_line, line, box);
    }
  }
}

}  // namespace

void find_sue_de_coq(const Pencilmarks& board, Findings& found) {
  if (!found.wants({Technique::sue_de_coq})) return;
  std::vector<std::vector<Wing>> wings(board.house_count());
  for (int house = 0; house < board.house_count(); ++house) wings[house] = wings_in(board, house);
  for (int box = 0; box < board.house_count(); ++box) {
    if (board.house(box).kind != House::Kind::region) continue;
    for (int line = 0; line < board.house_count(); ++line) {
      if (line == box || !has_several(board.places_in(line, box))) continue;
      const Mask crossing = board.places_in(line, box) & board.empty_places(line);
      for (Mask places = crossing; places != 0; places = (places - 1) & crossing) {
        if (!has_several(places)) continue;
        Mask digits = 0;
        for (const int place : members(places)) digits |= board.candidates(board.cell_at(line, place));
        offer_core(board, found, {line, places, digits}, {box, board.same_places(line, places, box), digits},
                   wings);
      }
    }
  }
}

}  // namespace sudokusnap::techniques
