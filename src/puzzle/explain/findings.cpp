#include "explain/findings.hpp"

#include <algorithm>

#include "explain/wording.hpp"

namespace sudokusnap {

std::vector<Cell> Step::cells() const {
  std::vector<Cell> all;
  for (const auto* marks : {&evidence, &place}) {
    for (const Candidate mark : *marks) all.push_back(mark.cell);
  }
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

namespace techniques {

bool Findings::is_new(const std::vector<Candidate>& eliminate, double rating) {
  if (!keeps_all_) return !eliminate.empty();
  bool any = false;
  for (const auto [cell, digit] : eliminate) {
    const auto [entry, is_first] = easiest_removal_.try_emplace({cell, digit}, rating);
    any |= is_first || rating < entry->second - kTolerance;
    entry->second = std::min(entry->second, rating);
  }
  return any;
}

Step& Findings::add(Rank rank, Step step) {
  step.technique = rank.technique;
  step.rating = rank.rating();
  if (!keeps_all_) {
    steps_.clear();
    ceiling_ = step.rating - kTolerance;
  }
  return steps_.emplace_back(std::move(step));
}

Step finished(Step step, const Pencilmarks& board) {
  if (step.place.empty()) {
    if (step.evidence.empty() && step.technique != Technique::trial) {
      for (const Premise& premise : step.premises) {
        for (const int index : members(premise.allowed)) {
          const Candidate mark = option_of(premise, index, board.rules());
          if (std::ranges::count(step.evidence, mark) == 0) step.evidence.push_back(mark);
        }
      }
    }
    const auto is_gone = [&](Candidate mark) { return !board.allows(mark.cell, mark.digit); };
    std::erase_if(step.eliminate, is_gone);
    std::erase_if(step.evidence, is_gone);
    step.text += removal(board.rules(), step.eliminate) + ".";
    step.notes = board.marks(step.cells(), board.all());
  }
  if (step.houses.empty()) {
    step.houses = {
        board.region_house_of(step.place.empty() ? step.evidence.front().cell : step.place.front().cell)};
  }
  return step;
}

}  // namespace techniques
}  // namespace sudokusnap
