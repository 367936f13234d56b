// Wings: two cells with two candidates each, and something between them that forces the digit they share.
#include <fmt/core.h>

#include "explain/strong_links.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// A pivot {x, y} or {x, y, z} that sees the cells {x, z} and {y, z}. One of the three must be z.
void offer_wing(const Pencilmarks& board, Findings& found, Rank rank, Cell pivot, Cell first, Cell second) {
  const Mask shared = board.candidates(first) & board.candidates(second);
  const Mask own = board.candidates(first) ^ board.candidates(second);
  if (!std::has_single_bit(shared) || (board.candidates(pivot) & ~shared) != own) return;

  const Digit digit = lowest(shared);
  std::vector<Cell> holders{first, second};
  if (board.allows(pivot, digit)) holders.push_back(pivot);
  found.offer_removal(rank, board.marks_seen_by_all(holders, digit), [&](Step& step) {
    const Rules& rules = board.rules();
    const auto forcing = [&](Cell tip) {
      const Digit cause = lowest(board.candidates(tip) & own);
      step.links.push_back({{{pivot, cause}}, {{tip, cause}}, false});
      return fmt::format("{} would leave only {} for {}", rules.symbol(cause), rules.symbol(digit),
                         rules.name_of(tip));
    };
    step.premises = board.cell_premises({pivot, first, second});
    const std::string first_case = forcing(first);
    step.text = fmt::format(
        "Only {} fits {}, where {} and {}. So {} is {}, and no cell that sees {} can be: ",
        list_digits(rules, board.candidates(pivot), "or"), rules.name_of(pivot), first_case, forcing(second),
        list_cells(rules, holders, "or"), rules.symbol(digit), holders.size() == 2 ? "both" : "all three");
  });
}

// Two cells {x, z} cannot both be x if that would leave some house without a place for it.
void offer_w_wing(const Pencilmarks& board, Findings& found, const StrongLink& first,
                  const StrongLink& bridge, const StrongLink& last) {
  const Digit digit = first.off.digit;
  found.offer_removal(
      {Technique::w_wing}, board.marks_among(first.off.seen & last.on.seen, digit), [&](Step& step) {
        const Rules& rules = board.rules();
        add_chain(step, {first, bridge, last});
        const int house = bridge.premise.house.value_or(0);
        step.houses = {house};
        step.text = fmt::format(
            "Both {} and {} can only be {}. If both were {}, {} would have no place for it, since they see "
            "{}. So one of them is {}, and no cell that sees both can be: ",
            rules.name_of(first.premise.subject), rules.name_of(last.premise.subject),
            list_digits(rules, first.premise.allowed, "or"), rules.symbol(bridge.on.digit),
            board.house(house).name, list_cells(rules, board.cells_at(house, bridge.premise.allowed), "and"),
            rules.symbol(digit));
      });
}

}  // namespace

void find_xy_and_xyz_wings(const Pencilmarks& board, Findings& found) {
  for (const auto& [technique, pivot_size] : {std::pair(Technique::xy_wing, 2), {Technique::xyz_wing, 3}}) {
    if (!found.wants({technique})) return;
    const std::vector<Cell> tips = board.cells_with(2);
    for (const Cell pivot : board.cells_with(pivot_size)) {
      for (const Cell first : tips) {
        if (!board.peers(pivot)[first]) continue;
        for (const Cell second : tips) {
          if (second > first && board.peers(pivot)[second])
            offer_wing(board, found, {technique}, pivot, first, second);
        }
      }
    }
  }
}

void find_w_wings(const Pencilmarks& board, Findings& found) {
  if (!found.wants({Technique::w_wing})) return;
  const std::vector<StrongLink> tips = links_in_cells(board);
  for (const StrongLink& first : tips) {
    for (const StrongLink& last : tips) {
      if (last.premise.subject <= first.premise.subject || last.off.digit != first.on.digit ||
          last.on.digit != first.off.digit ||
          (first.off.seen & last.on.seen & board.holders(last.on.digit)).none()) {
        continue;
      }
      for (const StrongLink& bridge : board.links_in_houses(first.on.digit)) {
        if (first.on.sees(bridge.off) && last.off.sees(bridge.on))
          offer_w_wing(board, found, first, bridge, last);
      }
    }
  }
}

}  // namespace sudokusnap::techniques
