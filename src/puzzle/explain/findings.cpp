#include "explain/findings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/words.hpp"

namespace sudokusnap {

std::vector<Cell> Step::cells() const {
  std::vector<Cell> all;
  for (const auto* marks : {&evidence, &place}) {
    for (const Candidate mark : *marks) all.push_back(mark.cell);
  }
  if (technique == Technique::avoidable_rectangle) all.insert(all.end(), blockers.begin(), blockers.end());
  if (all.empty()) std::ranges::transform(eliminate, std::back_inserter(all), &Candidate::cell);
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

namespace techniques {

std::string removal(const Rules& rules, const std::vector<Candidate>& eliminated) {
  std::map<Digit, std::vector<Cell>> cells_of;
  std::map<Cell, Mask> digits_of;
  for (const auto [cell, digit] : eliminated) digits_of[cell] |= only(digit);
  for (const auto& [cell, digits] : digits_of) {
    for (const Digit digit : digits_in(digits)) cells_of[digit].push_back(cell);
  }
  // Digits that leave the same cells share a phrase, or else cells that lose the same digits: the shorter.
  using Phrase = std::pair<Mask, std::vector<Cell>>;
  std::vector<Phrase> by_digit;
  std::vector<Phrase> by_cell;
  for (const auto& [digit, cells] : cells_of) {
    const auto same = std::ranges::find(by_digit, cells, &Phrase::second);
    (same == by_digit.end() ? by_digit.emplace_back(0, cells) : *same).first |= only(digit);
  }
  for (const auto& [cell, digits] : digits_of) {
    const auto same = std::ranges::find(by_cell, digits, &Phrase::first);
    (same == by_cell.end() ? by_cell.emplace_back(Phrase{digits, {}}) : *same).second.push_back(cell);
  }
  const auto worded = [&](const std::vector<Phrase>& phrases) {
    std::string text;
    for (const auto& [digits, cells] : phrases) {
      const char* lead = text.empty() ? "remove" : &cells == &phrases.back().second ? ", and" : ",";
      text += fmt::format("{} {} from {}", lead, list_digits(rules, digits, "and"),
                          list_cells(rules, cells, "and"));
    }
    return text;
  };
  return std::min(worded(by_digit), worded(by_cell),
                  [](const std::string& one, const std::string& other) { return one.size() < other.size(); });
}

std::string list_cells(const Rules& rules, const std::vector<Cell>& cells, std::string_view conjunction) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(rules.name_of(cell));
  return listed(names, conjunction);
}

std::string list_digits(const Rules& rules, Mask digits, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Digit digit : digits_in(digits)) names.push_back(rules.symbol(digit));
  return listed(names, conjunction);
}

std::string list_houses(const Rules& rules, const std::vector<int>& houses) {
  std::vector<std::string> names;
  std::vector<std::string> numbers;
  const std::string& first = rules.houses()[houses.front()].name;
  const std::string noun = first.substr(0, first.find(' '));
  for (const int house : houses) {
    const std::string& name = names.emplace_back(rules.houses()[house].name);
    if (name.starts_with(noun) && parse_integer(name.substr(noun.size() + 1)))
      numbers.push_back(name.substr(noun.size() + 1));
  }
  if (names.size() == 1 || numbers.size() < names.size()) return listed(names, "and");
  return fmt::format("{}{} {}", noun, noun.ends_with('x') ? "es" : "s", listed(numbers, "and"));
}

std::string rule_name(const Constraint& rule, const Rules& rules) {
  static const std::map<std::string_view, std::string_view> nouns{{"white", "white dot"},
                                                                  {"black", "black dot"},
                                                                  {"x", "X"},
                                                                  {"v", "V"},
                                                                  {"greater", "sign"},
                                                                  {"thermo", "thermometer"},
                                                                  {"quad", "quadruple"},
                                                                  {"renban", "renban line"},
                                                                  {"whisper", "whisper line"},
                                                                  {"odd", "odd mark"},
                                                                  {"even", "even mark"},
                                                                  {"disjoint", "disjoint group"},
                                                                  {"all-white", "missing dot"},
                                                                  {"all-black", "missing dot"},
                                                                  {"all-x", "missing X"},
                                                                  {"all-v", "missing V"},
                                                                  {"non-consecutive", "non-consecutive rule"},
                                                                  {"anti-knight", "knight's move"},
                                                                  {"anti-king", "king's move"}};
  const std::vector<Cell>& cells = rule.cells();
  if (rule.kind() == "cage")
    return fmt::format("the cage of {} at {}", rule.values().front(), rules.name_of(cells.front()));
  const std::string_view noun = nouns.contains(rule.kind()) ? nouns.at(rule.kind()) : rule.kind();
  if (cells.size() == 1) return fmt::format("the {} at {}", noun, rules.name_of(cells.front()));
  return fmt::format("the {} from {} to {}", noun, rules.name_of(cells.front()), rules.name_of(cells.back()));
}

std::string why_blocked(Candidate mark, Cell blocker, const Pencilmarks& board) {
  const Rules& rules = board.rules();
  const Constraint* rule = board.rule_between(mark.cell, blocker);
  const int house = board.house_holding({mark.cell, blocker}).value_or(0);
  return fmt::format(
      "The {} in {} cannot repeat in {}, {}", rules.symbol(mark.digit), rules.name_of(blocker),
      rules.name_of(mark.cell),
      rule != nullptr ? "because of " + rule_name(*rule, rules) : "as they share " + board.house(house).name);
}

bool Findings::is_new(const std::vector<Candidate>& eliminate, Rank rank) {
  if (!keeps_all_ || eliminate.empty()) return !eliminate.empty();
  if (like_ != nullptr) {
    const auto is_removed = [&](Candidate mark) { return std::ranges::count(eliminate, mark) > 0; };
    return rank.technique == like_->technique && std::ranges::all_of(like_->eliminate, is_removed);
  }
  const double rating = rank.rating();
  bool any = false;
  for (const Candidate mark : eliminate) {
    const auto [entry, is_first] = easiest_removal_.try_emplace(mark, rating);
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

void show_premises(Step& step, const Rules& rules) {
  for (const Premise& premise : step.premises) {
    for (const int index : members(premise.allowed)) {
      const Candidate mark = option_of(premise, index, rules);
      if (std::ranges::count(step.evidence, mark) == 0) step.evidence.push_back(mark);
    }
  }
}

Step finished(Step step, const Pencilmarks& board) {
  if (step.place.empty()) {
    if (step.evidence.empty() && step.technique != Technique::trial) show_premises(step, board.rules());
    const auto is_gone = [&](Candidate mark) { return !board.allows(mark.cell, mark.digit); };
    std::erase_if(step.eliminate, is_gone);
    std::erase_if(step.evidence, is_gone);
    std::ranges::stable_sort(step.eliminate, {}, &Candidate::cell);
    step.text += removal(board.rules(), step.eliminate) + ".";
    step.notes = board.marks(step.cells(), board.all());
  }
  if (step.houses.empty()) {
    const std::vector<Cell> cells = step.cells();
    const int region =
        board.region_house_of(step.evidence.empty() ? cells.front() : step.evidence.front().cell);
    const bool holds_all = std::ranges::all_of(cells, [&](Cell cell) { return board.is_in(cell, region); });
    step.houses = {holds_all ? region : board.house_holding(cells).value_or(region)};
  }
  return step;
}

}  // namespace techniques
}  // namespace sudokusnap
