// The last resort: suppose a digit and follow it to a contradiction.
#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "explain/refutation.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// Up to this many links, a trial has the technique's own rating. Each doubling adds the same amount.
constexpr double kUsualLinks = 4;
constexpr double kTrialRatingPerDoubling = 0.6;

struct TrialWriter {
  const Rules& rules;
  const ExactCover& cover;

  [[nodiscard]] std::string house_name(Item item) const { return rules.houses()[cover.house_of(item)].name; }

  [[nodiscard]] std::string statement(Option option) const {
    const auto [cell, digit] = cover.candidate_of(option);
    return rules.name_of(cell) + " is " + rules.symbol(digit);
  }

  [[nodiscard]] std::string consequence(Link link) const {
    if (const Constraint* rule = cover.constraint_of(link.reason)) {
      const std::string denial = rules.name_of(cover.candidate_of(link.option).cell) + " is not " +
                                 list_digits(rules, link.ruled_out, "or");
      return (link.ruled_out == 0 ? statement(link.option) : denial) + " (by " + rule_name(*rule, rules) +
             ")";
    }
    return statement(link.option) + (cover.is_cell(link.reason)
                                         ? " (its last candidate)"
                                         : " (the last place in " + house_name(link.reason) + ")");
  }

  [[nodiscard]] std::string what_is_left(const Refutation& refutation) const {
    if (const Constraint* rule = cover.constraint_of(refutation.dead_end))
      return "no way to satisfy " + rule_name(*rule, rules);
    Mask digits = 0;
    std::vector<Cell> cells;
    for (const Refutation& inner : refutation.cases) {
      const auto [cell, digit] = cover.candidate_of(inner.links.front().option);
      digits |= only(digit);
      cells.push_back(cell);
    }
    const Item dead_end = refutation.dead_end;
    if (cover.is_cell(dead_end)) {
      return (cells.empty() ? "no digit" : "only " + list_digits(rules, digits, "or")) + " for " +
             rules.name_of(dead_end);
    }
    return (cells.empty() ? "no place" : "only " + list_cells(rules, cells, "or")) + " for " +
           rules.symbol(cover.digit_of(dead_end)) + " in " + house_name(dead_end);
  }

  // Cases are numbered as 1, 2, 2.1, 2.2, so that a reader can tell which suppositions still hold.
  [[nodiscard]] std::string argument(const Refutation& refutation, const std::string& case_prefix) const {
    std::vector<std::string> forced;
    for (std::size_t i = 1; i < refutation.links.size(); ++i)
      forced.push_back(consequence(refutation.links[i]));
    std::string text = statement(refutation.links.front().option);
    if (!forced.empty()) text += ". Then " + listed(forced, "and");
    text +=
        ". That leaves " + what_is_left(refutation) + (refutation.cases.empty() ? ", a contradiction." : ".");
    for (std::size_t i = 0; i < refutation.cases.size(); ++i) {
      const std::string label = case_prefix + std::to_string(i + 1);
      text += " Case " + label + ": ";
      text += argument(refutation.cases[i], label + ".");
    }
    return text;
  }
};

// A candidate that the trial's own digits rule out need not be gone beforehand.
Premise premise_of(const ExactCover& cover, Item item, const std::vector<Candidate>& placed) {
  const Pencilmarks& board = cover.board;
  Premise premise = cover.is_cell(item) ? board.cell_premise(item)
                                        : board.house_premise(cover.house_of(item), cover.digit_of(item));
  for (int index = 0; index < board.side(); ++index) {
    const Candidate option = option_of(premise, index, board.rules());
    const auto rules_out = [&](Candidate mark) { return board.displaces(mark, option); };
    premise.allowed |= Mask{std::ranges::any_of(placed, rules_out)} << index;
  }
  return premise;
}

void add_premises(Step& step, const ExactCover& cover, const Refutation& refutation,
                  std::vector<Candidate> placed) {
  const auto cite = [&](Item item) {
    const Constraint* rule = cover.constraint_of(item);
    for (const Item each : rule == nullptr ? std::vector{item} : rule->cells()) {
      if (!cover.options_of[each].empty()) step.premises.push_back(premise_of(cover, each, placed));
    }
  };
  for (const Link& link : refutation.links) {
    if (&link != refutation.links.data()) cite(link.reason);
    if (link.ruled_out == 0) placed.push_back(cover.candidate_of(link.option));
  }
  cite(refutation.dead_end);
  for (const Refutation& inner : refutation.cases) add_premises(step, cover, inner, placed);
}

}  // namespace

std::optional<Step> trial(const Pencilmarks& board, const std::vector<Candidate>& wrong, bool may_split) {
  const ExactCover cover(board);
  const std::optional<Refutation> refutation = find_refutation(cover, wrong, may_split);
  if (!refutation) return std::nullopt;
  const Rank rank{Technique::trial,
                  kTrialRatingPerDoubling * std::log2(std::max(1.0, refutation->size() / kUsualLinks))};
  Step step{.technique = rank.technique,
            .rating = rank.rating(),
            .eliminate = {cover.candidate_of(refutation->links.front().option)}};
  step.text = "Suppose " + TrialWriter{board.rules(), cover}.argument(*refutation, "") +
              (refutation->cases.empty() ? " So " : " Every case fails, so ");
  add_premises(step, cover, *refutation, {});
  for (std::size_t i = 1; i < refutation->links.size(); ++i) {
    if (refutation->links[i].ruled_out == 0)
      step.evidence.push_back(cover.candidate_of(refutation->links[i].option));
  }
  if (const Constraint* rule = cover.constraint_of(refutation->dead_end)) {
    step.houses = {board.region_house_of(rule->cells().front())};
  } else if (cover.is_cell(refutation->dead_end)) {
    step.dead_end = refutation->dead_end;
    step.houses = {board.region_house_of(refutation->dead_end)};
  } else {
    step.houses = {cover.house_of(refutation->dead_end)};
  }
  return step;
}

}  // namespace sudokusnap::techniques
