// The last resort: suppose a digit and follow it to a contradiction.
#include <cmath>

#include "base/words.hpp"
#include "explain/refutation.hpp"
#include "explain/techniques.hpp"
#include "explain/wording.hpp"

namespace sudokusnap::techniques {
namespace {

// Any trial is rated above every pattern, and each doubling of its length adds the same amount.
constexpr double kRatingOfOneLink = 5.5;
constexpr double kRatingPerDoubling = 0.7;

struct TrialWriter {
  const Rules& rules;
  const ExactCover& cover;

  [[nodiscard]] std::string house_name(Constraint constraint) const {
    return rules.houses()[cover.house_of(constraint)].name;
  }

  [[nodiscard]] std::string statement(Option option) const {
    const auto [cell, digit] = cover.candidate_of(option);
    return rules.name_of(cell) + " is " + rules.symbol(digit);
  }

  [[nodiscard]] std::string consequence(Link link) const {
    return statement(link.option) + (cover.is_cell(link.reason)
                                         ? " (its last candidate)"
                                         : " (the last place in " + house_name(link.reason) + ")");
  }

  [[nodiscard]] std::string what_is_left(const Refutation& refutation) const {
    Mask digits = 0;
    std::vector<Cell> cells;
    for (const Refutation& inner : refutation.cases) {
      const auto [cell, digit] = cover.candidate_of(inner.links.front().option);
      digits |= bit_of(digit);
      cells.push_back(cell);
    }
    const Constraint dead_end = refutation.dead_end;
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

}  // namespace

std::optional<Step> trial(const Pencilmarks& board, const Grid& solution) {
  const ExactCover cover(board);
  const std::optional<Refutation> refutation = find_refutation(cover, solution);
  if (!refutation) return std::nullopt;
  Step step{.technique = Technique::trial,
            .eliminate = {cover.candidate_of(refutation->links.front().option)},
            .rating = kRatingOfOneLink + kRatingPerDoubling * std::log2(refutation->size())};
  step.text = "Suppose " + TrialWriter{board.rules(), cover}.argument(*refutation, "") +
              (refutation->cases.empty() ? " So " : " Every case fails, so ") +
              removal(board.rules(), step.eliminate) + ".";
  for (std::size_t i = 1; i < refutation->links.size(); ++i) {
    step.evidence.push_back(cover.candidate_of(refutation->links[i].option));
  }
  if (cover.is_cell(refutation->dead_end)) {
    step.dead_end = refutation->dead_end;
  } else {
    step.houses = {cover.house_of(refutation->dead_end)};
  }
  return step;
}

}  // namespace sudokusnap::techniques
