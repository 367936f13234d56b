#include "logic/supposition.hpp"

#include <algorithm>

namespace sudokusnap::logic {

OpenDemands::OpenDemands(const Pencilmarks& board) {
  const auto add = [&](Demand demand, Cell cell, Digit digit) {
    if (!board.allows(cell, digit)) return;
    const Mark mark = cell * kSide + digit - 1;
    marks_of[demand].push_back(mark);
    demands_of[mark].push_back(demand);
  };
  for (Digit digit = 1; digit <= kSide; ++digit) {
    for (Cell cell = 0; cell < kCells; ++cell) add(cell, cell, digit);
    for (int unit = 0; unit < board.unit_count(); ++unit) {
      for (const Cell cell : board.unit(unit)) add(kCells + unit * kSide + digit - 1, cell, digit);
    }
  }
}

Supposition::Supposition(const OpenDemands& open) : open_(&open) {
  for (Demand demand = 0; demand < kMostDemands; ++demand) {
    left_[demand] = static_cast<std::uint8_t>(open.marks_of[demand].size());
  }
  removed_by_.fill(kOpen);
}

std::optional<Demand> Supposition::suppose(Mark mark, int longest) {
  std::vector<Single> singles;
  singles.reserve(kCells);
  std::optional<Demand> broken = place(mark, mark / kSide, {}, singles);
  while (!broken && !singles.empty()) {
    const auto cheapest = std::ranges::min_element(singles, {}, &Single::cost);
    const Single single = *cheapest;
    if (single.cost >= longest) break;
    singles.erase(cheapest);
    for (const Mark last : open_->marks_of[single.demand]) {
      if (removed_by_[last] == kOpen) broken = place(last, single.demand, support(single.demand), singles);
    }
  }
  return broken;
}

std::vector<Mark> Supposition::marks_left(Demand demand) const {
  std::vector<Mark> marks = open_->marks_of[demand];
  std::erase_if(marks, [&](Mark mark) { return removed_by_[mark] >= 0; });
  return marks;
}

Supposition::Links Supposition::support(Demand demand) const {
  Links links;
  for (const Mark mark : open_->marks_of[demand]) {
    if (removed_by_[mark] >= 0) links |= trail_[removed_by_[mark]].needs;
  }
  return links;
}

std::optional<Demand> Supposition::place(Mark mark, Demand reason, Links needs,
                                         std::vector<Single>& singles) {
  const int here = length_++;
  trail_[here] = {static_cast<std::int16_t>(mark), static_cast<std::int16_t>(reason), needs.set(here)};
  removed_by_[mark] = kPlaced;

  std::optional<Demand> broken;
  for (const Demand met : open_->demands_of[mark]) {
    for (const Mark rival : open_->marks_of[met]) {
      if (removed_by_[rival] != kOpen) continue;
      removed_by_[rival] = static_cast<std::int8_t>(here);
      for (const Demand demand : open_->demands_of[rival]) {
        const int left = --left_[demand];
        if (left > 1 || demand == met) continue;
        const int cost = static_cast<int>(support(demand).count());
        if (left == 1) {
          singles.push_back({demand, cost});
        } else if (!broken || cost < static_cast<int>(support(*broken).count())) {
          broken = demand;
        }
      }
    }
  }
  return broken;
}

}  // namespace sudokusnap::logic
