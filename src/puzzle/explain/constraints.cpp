// What a constraint rules out by itself. Cages have techniques of their own, which say more.
#include <fmt/core.h>

#include <algorithm>

#include "base/words.hpp"
#include "board/candidates.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

constexpr Rank kByDigitsAlone{Technique::constraint};
constexpr Rank kByItsCandidates{Technique::constraint, 0.3};
constexpr Rank kNeededDigit{Technique::constraint, 0.5};
constexpr Rank kByTrying{Technique::constraint, 0.7};

// A sentence that lists the candidates of more cells is harder to read than the board.
constexpr std::size_t kMostCellsTold = 3;

class OpenRule {
 public:
  OpenRule(const Pencilmarks& board, int index)
      : board_(board), rules_(board.rules()), index_(index), rule_(*rules_.constraints()[index].pointer) {
    std::ranges::copy_if(rule_.cells(), std::back_inserter(empty_),
                         [&](Cell cell) { return board.digits()[cell] == 0; });
    // A line may cross itself.
    std::ranges::sort(empty_);
    empty_.erase(std::unique(empty_.begin(), empty_.end()), empty_.end());
  }

  void offer_to(Findings& found) {
    if (empty_.empty()) return;
    offer_pruned(found, kByDigitsAlone, {});
    if (!found.wants(kByItsCandidates)) return;
    const std::vector<Premise> premises = board_.cell_premises(empty_);
    offer_pruned(found, kByItsCandidates, premises);
    for (Digit digit = 1; digit <= board_.side() && found.wants(kNeededDigit); ++digit) {
      const std::vector<Cell> places = board_.holders_among(empty_, digit);
      if (places.empty() || prune(premises, only(digit))) continue;
      found.offer_removal(kNeededDigit, board_.marks_seen_by_all(places, digit), [&](Step& step) {
        describe(step, premises, [&](const std::vector<Premise>& fewer) {
          const auto is_new_place = [&](const Premise& premise) {
            return (premise.allowed & ~board_.candidates(premise.subject) & only(digit)) != 0;
          };
          return std::ranges::none_of(fewer, is_new_place) && !prune(fewer, only(digit));
        });
        step.text +=
            fmt::format("{0} must go in {1}, and no cell that sees {2} can be {0}: ", rules_.symbol(digit),
                        list_cells(rules_, places, "or"), places.size() == 1 ? "it" : "them all");
      });
    }
    if (found.wants(kByTrying)) offer_tried(found, premises);
  }

 private:
  // Knowing only the rule's own digits and the premises, and with `denied` in none of its empty cells. What
  // is left is in sets_.
  bool prune(const std::vector<Premise>& premises, Mask denied = 0) {
    sets_.assign(rules_.cell_count(), board_.all());
    for (const Cell cell : rule_.cells())
      sets_[cell] = board_.digits()[cell] == 0 ? board_.all() & ~denied : only(board_.digits()[cell]);
    for (const Premise& premise : premises) {
      if ((sets_[premise.subject] &= premise.allowed) == 0) return false;
    }
    Candidates candidates(board_.side(), sets_.data());
    return rule_.prune(candidates);
  }

  [[nodiscard]] bool is_pruned(Candidate mark) const { return (sets_[mark.cell] & only(mark.digit)) == 0; }

  void offer_pruned(Findings& found, Rank rank, const std::vector<Premise>& premises) {
    if (!prune(premises)) return;
    std::vector<Candidate> eliminate;
    for (const Cell cell : empty_) {
      for (const Digit digit : digits_in(board_.candidates(cell) & ~sets_[cell]))
        eliminate.push_back({cell, digit});
    }
    found.offer_removal(rank, std::move(eliminate), [&](Step& step) {
      describe(step, premises, [&](const std::vector<Premise>& fewer) {
        return prune(fewer) &&
               std::ranges::all_of(step.eliminate, [&](Candidate mark) { return is_pruned(mark); });
      });
    });
  }

  // Pruning may overlook that two of the rule's cells see each other. Trying a digit does not.
  bool can_hold(Candidate mark, std::vector<Premise> premises) {
    for (Premise& premise : premises) {
      if (premise.subject == mark.cell) premise.allowed &= only(mark.digit);
      if (board_.peers(mark.cell)[premise.subject]) premise.allowed &= ~only(mark.digit);
    }
    return prune(premises);
  }

  void offer_tried(Findings& found, const std::vector<Premise>& premises) {
    std::vector<Candidate> eliminate = board_.marks(empty_, board_.all());
    std::erase_if(eliminate, [&](Candidate mark) { return can_hold(mark, premises); });
    found.offer_removal(kByTrying, std::move(eliminate), [&](Step& step) {
      describe(step, premises, [&](const std::vector<Premise>& fewer) {
        return std::ranges::none_of(step.eliminate, [&](Candidate mark) { return can_hold(mark, fewer); });
      });
      step.text += "some candidates would force a digit to repeat: ";
    });
  }

  // Cites no more of the premises than `follows` needs, and stops after "so".
  template <typename Follows>
  void describe(Step& step, std::vector<Premise> premises, const Follows& follows) {
    for (Premise& premise : premises) {
      for (const Digit digit : digits_in(board_.all() & ~premise.allowed)) {
        premise.allowed |= only(digit);
        if (!follows(premises)) premise.allowed &= ~only(digit);
      }
    }
    std::erase_if(premises, [&](const Premise& premise) { return premise.allowed == board_.all(); });
    std::vector<std::string> facts;
    for (const Cell cell : rule_.cells()) {
      const Digit digit = board_.digits()[cell];
      const auto premise = std::ranges::find(premises, cell, &Premise::subject);
      if (digit != 0) step.blockers.push_back(cell);
      if (digit == 0 && premise == premises.end()) continue;
      const Mask open = digit == 0 ? board_.candidates(cell) : only(digit);
      const Mask closed = digit == 0 ? board_.all() & ~premise->allowed : board_.all();
      const bool denies = size_of(closed) < size_of(open);
      // What the text says of a cell must be so on every board that the premises admit.
      if (digit == 0 && !denies) premise->allowed = open;
      facts.push_back(fmt::format("{} {} {}", rules_.name_of(cell), denies ? "cannot be" : "is",
                                  list_digits(rules_, denies ? closed : open, "or")));
    }
    step.constraint = index_;
    step.premises = std::move(premises);
    step.evidence = board_.marks(empty_, board_.all());
    step.text = rule_.describe(rules_) + (facts.empty() ? ", so "
                                          : facts.size() > kMostCellsTold
                                              ? ". Few ways to do that fit what its cells can hold, so "
                                              : fmt::format(". Here {}, so ", listed(facts, "and")));
  }

  const Pencilmarks& board_;
  const Rules& rules_;
  int index_;
  const Constraint& rule_;
  std::vector<DigitSet> sets_;
  std::vector<Cell> empty_;
};

}  // namespace

void find_constraint_steps(const Pencilmarks& board, Findings& found) {
  const Rules& rules = board.rules();
  for (std::size_t index = rules.cages().size();
       index < rules.constraints().size() && found.wants(kByDigitsAlone); ++index)
    OpenRule(board, static_cast<int>(index)).offer_to(found);
}

}  // namespace sudokusnap::techniques
