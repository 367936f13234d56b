#include "explain/wording.hpp"

#include <fmt/core.h>

#include "base/words.hpp"

namespace sudokusnap::techniques {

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

std::string removal(const Rules& rules, const std::vector<Candidate>& eliminated) {
  std::array<std::vector<Cell>, kLargestSide + 1> cells_of;
  for (const auto [cell, digit] : eliminated) cells_of[digit].push_back(cell);

  // Digits that leave the same cells share a phrase.
  std::vector<std::string> phrases;
  Mask told = 0;
  for (Digit digit = 1; digit <= kLargestSide; ++digit) {
    if (cells_of[digit].empty() || (told & bit_of(digit)) != 0) continue;
    Mask alike = 0;
    for (Digit other = digit; other <= kLargestSide; ++other) {
      if (cells_of[other] == cells_of[digit]) alike |= bit_of(other);
    }
    told |= alike;
    phrases.push_back(list_digits(rules, alike, "and") + " from " +
                      list_cells(rules, cells_of[digit], "and"));
  }
  std::string text = "remove " + phrases.front();
  for (std::size_t i = 1; i < phrases.size(); ++i) {
    text += i + 1 < phrases.size() ? ", " : ", and ";
    text += phrases[i];
  }
  return text;
}

}  // namespace sudokusnap::techniques
