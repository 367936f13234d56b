// The last resort: suppose a digit and follow it to a contradiction.
#include <cmath>

#include "logic/refutation.hpp"
#include "logic/techniques.hpp"
#include "logic/wording.hpp"

namespace sudokusnap::logic {
namespace {

// Any trial is rated above every pattern, and each doubling of its length adds the same amount.
constexpr double kRatingOfOneLink = 5.5;
constexpr double kRatingPerDoubling = 0.7;

std::string statement(Mark mark) {
  const auto [cell, digit] = candidate_of(mark);
  return cell_name(cell) + " is " + std::to_string(digit);
}

std::string consequence(Link link) {
  return statement(link.mark) + (is_cell(link.reason)
                                     ? " (its last candidate)"
                                     : " (the last place in " + unit_name(unit_of(link.reason)) + ")");
}

std::string what_is_left(const Refutation& refutation) {
  Nine digits = 0;
  std::vector<Cell> cells;
  for (const Refutation& inner : refutation.cases) {
    const auto [cell, digit] = candidate_of(inner.links.front().mark);
    digits |= bit_of(digit);
    cells.push_back(cell);
  }
  const Demand demand = refutation.dead_end;
  if (is_cell(demand)) {
    return (cells.empty() ? "no digit" : "only " + list_digits(digits, "or")) + " for " + cell_name(demand);
  }
  return (cells.empty() ? "no place" : "only " + list_cells(cells, "or")) + " for " +
         std::to_string(digit_of(demand)) + " in " + unit_name(unit_of(demand));
}

// Cases are numbered as 1, 2, 2.1, 2.2, so that a reader can tell which suppositions still hold.
std::string argument(const Refutation& refutation, const std::string& case_prefix) {
  std::vector<std::string> forced;
  for (std::size_t i = 1; i < refutation.links.size(); ++i)
    forced.push_back(consequence(refutation.links[i]));
  std::string text = statement(refutation.links.front().mark);
  if (!forced.empty()) text += ". Then " + list(forced, "and");
  text +=
      ". That leaves " + what_is_left(refutation) + (refutation.cases.empty() ? ", a contradiction." : ".");
  for (std::size_t i = 0; i < refutation.cases.size(); ++i) {
    const std::string label = case_prefix + std::to_string(i + 1);
    text += " Case " + label + ": ";
    text += argument(refutation.cases[i], label + ".");
  }
  return text;
}

}  // namespace

Step trial(const Pencilmarks& board, const Grid& solution) {
  const Refutation refutation = find_refutation(board, solution);
  Step step{.technique = Technique::trial,
            .eliminate = {candidate_of(refutation.links.front().mark)},
            .rating = kRatingOfOneLink + kRatingPerDoubling * std::log2(refutation.size())};
  step.text = "Suppose " + argument(refutation, "") +
              (refutation.cases.empty() ? " So " : " Every case fails, so ") + removal(step.eliminate) + ".";
  for (std::size_t i = 1; i < refutation.links.size(); ++i) {
    step.evidence.push_back(candidate_of(refutation.links[i].mark));
  }
  if (is_cell(refutation.dead_end)) {
    step.dead_end = refutation.dead_end;
  } else {
    step.units = {unit_of(refutation.dead_end)};
  }
  return step;
}

}  // namespace sudokusnap::logic
