#include "explain/pencilmarks.hpp"

#include <algorithm>

namespace sudokusnap::techniques {

Candidate option_of(const Premise& premise, int index, const Rules& rules) {
  if (!premise.house) return {premise.subject, static_cast<Digit>(index + 1)};
  return {rules.houses()[*premise.house].cells[index], static_cast<Digit>(premise.subject)};
}

Pencilmarks::Pencilmarks(const Grid& givens, Rules rules)
    : rules_(std::move(rules)),
      peers_(givens.size()),
      seats_(givens.size()),
      crossings_(rules_.houses().size() * rules_.houses().size()),
      givens_(givens),
      grid_(givens.width()),
      candidates_(givens.size()),
      places_(static_cast<std::size_t>(house_count()) * side(), all()) {
  const auto join = [&](const std::vector<Cell>& cells) {
    CellSet set;
    for (const Cell cell : cells) set.set(cell);
    for (const Cell cell : cells) (peers_[cell] |= set).reset(cell);
  };
  for (int index = 0; index < house_count(); ++index) {
    join(house(index).cells);
    for (int place = 0; place < side(); ++place)
      seats_[house(index).cells[place]].push_back({index, 1U << place});
  }
  for (const AnyConstraint& constraint : rules_.constraints()) {
    if (constraint->all_differ()) join(constraint->cells());
  }
  CellSet used;
  for (const Cell cell : rules_.cells()) {
    candidates_[cell] = all();
    used.set(cell);
    for (const Seat seat : seats_[cell]) {
      for (const Seat other : seats_[cell])
        crossings_[seat.house * house_count() + other.house] |= seat.place;
    }
  }
  holders_.assign(side(), used);
  for (const Cell cell : rules_.cells()) {
    if (givens[cell] != 0) place({cell, givens[cell]});
  }
}

CellSet Pencilmarks::seen_by_all(const std::vector<Cell>& cells) const {
  CellSet seen = ~CellSet();
  for (const Cell cell : cells) seen &= peers_[cell];
  return seen;
}

Mask Pencilmarks::place_of(Cell cell, int house_index) const {
  const auto seat = std::ranges::find(seats_[cell], house_index, &Seat::house);
  return seat == seats_[cell].end() ? 0 : seat->place;
}

std::optional<int> Pencilmarks::house_holding(const std::vector<Cell>& cells, int except) const {
  for (const int index : rules_.houses_of(cells.front())) {
    if (index != except && std::ranges::all_of(cells, [&](Cell cell) { return is_in(cell, index); }))
      return index;
  }
  return std::nullopt;
}

Mask Pencilmarks::same_places(int house_index, Mask places, int other) const {
  if (other == house_index) return places;
  Mask same = 0;
  for (const int place : members(places)) same |= place_of(cell_at(house_index, place), other);
  return same;
}

std::optional<Cell> Pencilmarks::blocker_of(Candidate mark) const {
  std::optional<Cell> blocker;
  for (const Cell cell : rules_.cells()) {
    if (grid_[cell] != mark.digit || !peers_[mark.cell][cell]) continue;
    if (house_holding({cell, mark.cell})) return cell;
    blocker = cell;
  }
  return blocker;
}

const Constraint* Pencilmarks::rule_between(Cell first, Cell second) const {
  if (house_holding({first, second})) return nullptr;
  for (const AnyConstraint& rule : rules_.constraints()) {
    const std::vector<Cell>& cells = rule->cells();
    if (rule->all_differ() && std::ranges::count(cells, first) * std::ranges::count(cells, second) > 0)
      return rule.pointer.get();
  }
  return nullptr;
}

int Pencilmarks::region_house_of(Cell cell) const {
  return *std::ranges::find(rules_.houses_of(cell), House::Kind::region,
                            [&](int index) { return house(index).kind; });
}

std::vector<int> Pencilmarks::first_lines() const {
  std::vector<int> firsts;
  for (int first = 0; house(first).kind != House::Kind::region; first += side()) firsts.push_back(first);
  return firsts;
}

std::vector<Cell> Pencilmarks::cells_with(int candidate_count) const {
  std::vector<Cell> cells;
  for (const Cell cell : rules_.cells()) {
    if (size_of(candidates_[cell]) == candidate_count) cells.push_back(cell);
  }
  return cells;
}

Masks Pencilmarks::candidates_in(int house_index) const {
  Masks masks{};
  std::ranges::transform(house(house_index).cells, masks.begin(),
                         [&](Cell cell) { return candidates_[cell]; });
  return masks;
}

int Pencilmarks::fewest_choices_with(Candidate mark) const {
  int fewest = size_of(candidates_[mark.cell]);
  for (const Seat seat : seats_[mark.cell])
    fewest = std::min(fewest, size_of(places(seat.house, mark.digit)));
  return fewest;
}

Mask Pencilmarks::empty_places(int house_index) const {
  Mask empty = 0;
  for (int digit = 1; digit <= side(); ++digit) empty |= places(house_index, digit);
  return empty;
}

std::vector<Cell> Pencilmarks::cells_at(int house_index, Mask places) const {
  std::vector<Cell> cells;
  cells.reserve(size_of(places));
  for (const int place : members(places)) cells.push_back(cell_at(house_index, place));
  return cells;
}

std::vector<Candidate> Pencilmarks::marks(const std::vector<Cell>& cells, Mask digits) const {
  std::vector<Candidate> found;
  for (const Cell cell : cells) {
    for (const Digit digit : digits_in(candidates_[cell] & digits)) found.push_back({cell, digit});
  }
  return found;
}

std::vector<Candidate> Pencilmarks::marks_among(const CellSet& cells, Digit digit) const {
  const CellSet holding = cells & holders(digit);
  std::vector<Candidate> found;
  if (holding.none()) return found;
  found.reserve(kLargestSide);
  for (const Cell cell : rules_.cells()) {
    if (holding[cell]) found.push_back({cell, digit});
  }
  return found;
}

std::vector<Premise> Pencilmarks::cell_premises(const std::vector<Cell>& cells) const {
  std::vector<Premise> premises(cells.size());
  std::ranges::transform(cells, premises.begin(), [&](Cell cell) { return cell_premise(cell); });
  return premises;
}

void Pencilmarks::apply(const Step& step) {
  for (const Candidate candidate : step.place) place(candidate);
  for (const Candidate candidate : step.eliminate) remove(candidate);
}

void Pencilmarks::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  grid_[cell] = digit;
  for (const Digit any : digits_in(candidates_[cell])) remove({cell, any});
  const CellSet rivals = peers_[cell] & holders(digit);
  for (const Cell peer : rules_.cells()) {
    if (rivals[peer]) remove({peer, digit});
  }
}

void Pencilmarks::remove(Candidate candidate) {
  const auto [cell, digit] = candidate;
  candidates_[cell] &= ~only(digit);
  holders_[digit - 1].reset(cell);
  links_[digit - 1].reset();
  for (const Seat seat : seats_[cell]) places_[seat.house * side() + digit - 1] &= ~seat.place;
}

}  // namespace sudokusnap::techniques
