// Subsets and fish are one argument: N things that have only N options between them use all of them up.
//
//                  things   options
//   naked subset   cells    digits    within one house
//   hidden subset  digits   cells     within one house
//   fish           rows     columns   for one digit, or the other way round
//
// Almost locked sets and finned fish are the same with options to spare.
#include <fmt/core.h>

#include "base/words.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

void find_naked(const Pencilmarks& board, Findings& found, Rank rank, int house, int size) {
  for_each_locked_set(board.candidates_in(house), size, 0, [&](Mask places, Mask digits) {
    // Cells that lie where two houses cross use their digits up in both.
    const std::vector<Cell> cells = board.cells_at(house, places);
    const CellSet seen = board.seen_by_all(cells);
    std::vector<Candidate> eliminate;
    for (const Digit digit : digits_in(digits))
      std::ranges::copy(board.marks_among(seen, digit), std::back_inserter(eliminate));
    const auto is_inside = [&](Candidate mark) { return board.is_in(mark.cell, house); };
    if (std::ranges::none_of(eliminate, is_inside)) return;
    found.offer_removal(rank, std::move(eliminate), [&](Step& step) {
      for (const Cell cell : cells) step.premises.push_back({std::nullopt, cell, digits});
      step.houses = {house};
      const bool reaches_out = !std::ranges::all_of(step.eliminate, is_inside);
      step.text = fmt::format("In {}, {} can only hold {} between them, which uses those digits up{}, so ",
                              board.house(house).name, list_cells(board.rules(), cells, "and"),
                              list_digits(board.rules(), digits, "and"),
                              reaches_out ? " for every cell that sees them all" : "");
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

// Fins must all see one cell, and the other columns of a box hold no more than this.
constexpr int kMostFinLines = 2;

// A digit's places in N base lines lie on N cover lines, apart from any fins.
struct Fish {
  Digit digit;
  int first_line;  // The house that is line 0.
  Mask bases;
  Mask covers;
};

// "columns 2 and 4".
std::string covers_of(const Pencilmarks& board, const Fish& fish) {
  const bool in_rows = board.house(fish.first_line).kind == House::Kind::row;
  const int width = board.rules().width();
  std::vector<std::string> numbers;
  for (const Cell cell : board.cells_at(fish.first_line, fish.covers)) {
    numbers.push_back(std::to_string((in_rows ? cell % width : cell / width) + 1));
  }
  return fmt::format("{} {}", in_rows ? "columns" : "rows", listed(numbers, "and"));
}

// The digit's places on the cover lines, but outside the base lines.
CellSet covered_by(const Pencilmarks& board, const Fish& fish) {
  CellSet covered;
  for (const int line : members(board.all() & ~fish.bases)) {
    const int house = fish.first_line + line;
    for (const int place : members(board.places(house, fish.digit) & fish.covers))
      covered.set(board.cell_at(house, place));
  }
  return covered;
}

void offer_fish(const Pencilmarks& board, Findings& found, Rank rank, const Fish& fish, CellSet targets) {
  CellSet fin_cells;
  for (const int line : members(fish.bases)) {
    const int house = fish.first_line + line;
    const Mask places = board.places(house, fish.digit);
    for (const int place : members(places & ~fish.covers)) {
      const Cell fin = board.cell_at(house, place);
      fin_cells.set(fin);
      targets &= board.peers(fin);
    }
    if ((places & fish.covers) == 0 || targets.none()) return;
  }
  found.offer_removal(
      rank, board.marks_among(targets & covered_by(board, fish), fish.digit), [&](Step& step) {
        std::vector<Cell> fins;
        for (const Candidate fin : board.marks_among(fin_cells, fish.digit)) fins.push_back(fin.cell);
        for (const int line : members(fish.bases)) {
          step.houses.push_back(fish.first_line + line);
          step.premises.emplace_back(board.house_premise(step.houses.back(), fish.digit)).allowed |=
              fish.covers;
        }
        const Rules& rules = board.rules();
        const std::string& symbol = rules.symbol(fish.digit);
        const std::string covers = covers_of(board, fish);
        step.text =
            fmt::format("In {}, {} can only go in {}", list_houses(rules, step.houses), symbol, covers);
        step.text +=
            fins.empty()
                ? fmt::format(". Those lines each need one, which uses up the {}s of {}, so ", symbol, covers)
                : fmt::format(
                      ", or in the fin, {0}. Either {1} is in the fin, or those lines use up the {1}s of "
                      "{2}. So no other cell of {2} that sees the fin can be {1}: ",
                      list_cells(rules, fins, "and"), symbol, covers);
      });
}

// `techniques` are those of two, three and four lines.
void find_sized(const Pencilmarks& board, Findings& found, const std::array<Technique, 3>& techniques,
                bool finned) {
  for (Digit digit = 1; digit <= board.side() && found.wants({techniques[0]}); ++digit) {
    const CellSet targets = finned ? unusable_places(board, digit) : board.holders(digit);
    if (targets.none()) continue;
    for (const int first_line : board.first_lines()) {
      Masks places_of{};
      for (int line = 0; line < board.side(); ++line)
        places_of[line] = board.places(first_line + line, digit);
      for (int size = 2; size <= 4 && found.wants({techniques[size - 2]}); ++size) {
        for_each_locked_set(places_of, size, finned ? kMostFinLines : 0, [&](Mask bases, Mask places) {
          if (finned && size_of(places) == size) return;
          for_each_subset(places, size, [&](Mask covers) {
            offer_fish(board, found, {techniques[size - 2]}, {digit, first_line, bases, covers}, targets);
          });
        });
      }
    }
  }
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

void find_fish(const Pencilmarks& board, Findings& found) {
  using enum Technique;
  find_sized(board, found, {x_wing, swordfish, jellyfish}, false);
}

void find_finned_fish(const Pencilmarks& board, Findings& found) {
  using enum Technique;
  find_sized(board, found, {finned_x_wing, finned_swordfish, finned_jellyfish}, true);
}

}  // namespace sudokusnap::techniques
