// Steps about what a player has written: why a wrong entry cannot stand, and notes that are out of date.
#include <algorithm>
#include <utility>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// More reasons would bury the hint. Later mistakes tend to follow from earlier ones.
constexpr std::size_t kMostDisproofs = 3;
constexpr std::size_t kMostStaleTold = 3;
// Past this, a pattern is seldom shorter to read than a trial.
constexpr double kHardestPattern = 4.5;

// For candidates that digits on the board rule out.
Step clash_step(const std::vector<Candidate>& marks, const Pencilmarks& board) {
  Step step{.technique = Technique::stale_note,
            .rating = facts_of(Technique::stale_note).rating,
            .eliminate = marks};
  for (const Candidate mark : marks) {
    const Cell blocker = board.blocker_of(mark).value_or(0);
    step.blockers.push_back(blocker);
    if (marks.size() <= kMostStaleTold) step.text += why_blocked(mark, blocker, board) + ". ";
  }
  const Cell first = marks.front().cell;
  step.houses = {board.house_holding({first, step.blockers.front()}).value_or(board.region_house_of(first))};
  step.text += step.text.empty() ? "Digits that are already placed rule out some of the notes, so " : "So ";
  step.text += removal(board.rules(), marks) + ".";
  return step;
}

std::optional<Step> disproof_of(Candidate wrong, const Pencilmarks& board, const std::vector<Step>& patterns,
                                bool may_split) {
  if (!board.allows(wrong.cell, wrong.digit)) return clash_step({wrong}, board);
  std::optional<Step> shortest;
  const auto consider = [&](Step step) {
    if (!step.place.empty()) {
      step.text += " So ";
      step.evidence = std::exchange(step.place, {});
    }
    step.eliminate = {wrong};
    step = finished(std::move(step), board);
    if (!shortest || step.text.size() < shortest->text.size()) shortest = std::move(step);
  };
  for (const Step& step : patterns) {
    const auto displaces = [&](Candidate mark) { return board.displaces(mark, wrong); };
    if (std::ranges::count(step.eliminate, wrong) > 0 || std::ranges::any_of(step.place, displaces))
      consider(step);
  }
  if (std::optional<Step> step = trial(board, {wrong}, may_split && !shortest)) consider(*std::move(step));
  return shortest;
}

}  // namespace

std::vector<Step> disproofs_of(const std::vector<Mistake>& mistakes, const Pencilmarks& board) {
  Findings found(kHardestPattern);
  find_named_steps(board, found);
  const std::vector<Step> patterns = found.take();
  std::vector<Step> disproofs;
  // Cases take long to find and to read, so they are only for want of any other reason.
  for (const bool may_split : {false, true}) {
    for (const Mistake& mistake : mistakes) {
      if (may_split && !disproofs.empty()) break;
      if (std::optional<Step> step = disproof_of({mistake.cell, mistake.entered}, board, patterns, may_split))
        disproofs.push_back(*std::move(step));
    }
  }
  std::ranges::stable_sort(disproofs, {}, [](const Step& step) { return step.text.size(); });
  if (disproofs.size() > kMostDisproofs) disproofs.resize(kMostDisproofs);
  return disproofs;
}

std::optional<Step> stale_notes_step(const std::vector<Note>& notes, const Pencilmarks& board) {
  std::vector<Candidate> stale;
  for (const auto [cell, digits, is_clear] : notes) {
    for (const Digit digit :
         digits_in(is_clear && board.digits()[cell] == 0 ? digits & ~board.candidates(cell) : 0)) {
      if (board.blocker_of({cell, digit})) stale.push_back({cell, digit});
    }
  }
  return stale.empty() ? std::nullopt : std::optional(clash_step(stale, board));
}

}  // namespace sudokusnap::techniques
