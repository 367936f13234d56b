#include "explain/strong_links.hpp"

#include <algorithm>

namespace sudokusnap::techniques {
namespace {

// As many cells as a line shares with a box of a 16×16 grid. Larger groups, in a jigsaw, are hard to see.
constexpr int kLargestGroup = 4;

// The ways to cut one node off the places: a cell, or all that lie in another house.
std::vector<Mask> parts_of(const Pencilmarks& board, int house, Mask places) {
  std::vector<Mask> parts;
  for (const int index : members(places)) {
    for (const int other : board.rules().houses_of(board.cell_at(house, index))) {
      Mask part = places & board.places_in(house, other);
      if (part == places) part = 1U << index;
      if (std::ranges::count(parts, part) + std::ranges::count(parts, places & ~part) == 0)
        parts.push_back(part);
    }
  }
  return parts;
}

void add_both_ways(std::vector<StrongLink>& links, const Node& first, const Node& second, Premise premise) {
  links.push_back({first, second, premise});
  links.push_back({second, first, premise});
}

std::vector<StrongLink> find_links(const Pencilmarks& board, Digit digit) {
  std::vector<StrongLink> links;
  // Plain links come first, so that of two equally short chains the one without groups is found.
  for (const bool grouped : {false, true}) {
    for (int house = 0; house < board.house_count(); ++house) {
      const Mask places = board.places(house, digit);
      const int count = size_of(places);
      if (count < 2 || count > 2 * kLargestGroup || (count > 2) != grouped) continue;
      for (const Mask part : grouped ? parts_of(board, house, places) : std::vector{places & -places}) {
        const std::array ends{board.cells_at(house, part), board.cells_at(house, places & ~part)};
        const auto is_node = [&](const std::vector<Cell>& cells) {
          return cells.size() <= kLargestGroup && board.house_holding(cells, house);
        };
        if (std::ranges::all_of(ends, is_node))
          add_both_ways(links, {board, digit, ends[0]}, {board, digit, ends[1]},
                        board.house_premise(house, digit));
      }
    }
  }
  return links;
}

}  // namespace

Node::Node(const Pencilmarks& board, Digit its_digit, std::vector<Cell> its_cells)
    : digit(its_digit), cells(std::move(its_cells)), seen(board.seen_by_all(cells)) {}

std::vector<Candidate> Node::marks() const {
  std::vector<Candidate> found;
  found.reserve(cells.size());
  for (const Cell cell : cells) found.push_back({cell, digit});
  return found;
}

const std::vector<StrongLink>& Pencilmarks::links_in_houses(Digit digit) const {
  auto& known = links_[digit - 1];
  if (!known) known = std::make_shared<const std::vector<StrongLink>>(find_links(*this, digit));
  return *known;
}

std::vector<StrongLink> links_in_cells(const Pencilmarks& board) {
  std::vector<StrongLink> links;
  for (const Cell cell : board.cells_with(2)) {
    const Digit low = lowest(board.candidates(cell));
    const Digit high = highest(board.candidates(cell));
    add_both_ways(links, {board, low, {cell}}, {board, high, {cell}}, board.cell_premise(cell));
  }
  return links;
}

void add_chain(Step& step, const StrongLinks& chain) {
  for (const StrongLink& link : chain) {
    if (!step.links.empty()) step.links.push_back({step.links.back().to, link.off.marks(), false});
    step.links.push_back({link.off.marks(), link.on.marks(), true});
    if (link.set.empty()) step.premises.push_back(link.premise);
    step.premises.insert(step.premises.end(), link.set.begin(), link.set.end());
  }
}

}  // namespace sudokusnap::techniques
