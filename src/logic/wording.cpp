#include "logic/wording.hpp"

namespace sudokusnap::logic {

std::string list(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && i + 1 < items.size()) text += ", ";
    if (i > 0 && i + 1 == items.size()) text.append(" ").append(conjunction).append(" ");
    text += items[i];
  }
  return text;
}

std::string list_cells(const std::vector<Cell>& cells, std::string_view conjunction) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(cell_name(cell));
  return list(names, conjunction);
}

std::string list_digits(Nine digits, std::string_view conjunction) {
  std::vector<std::string> names;
  for (const Digit digit : digits_in(digits)) names.push_back(std::to_string(digit));
  return list(names, conjunction);
}

std::string unit_name(int unit) {
  if (unit >= kFirstDiagonal) return unit == kFirstDiagonal ? "the falling diagonal" : "the rising diagonal";
  constexpr std::array kKinds{"row ", "column ", "box "};
  return kKinds[unit / kSide] + std::to_string(unit % kSide + 1);
}

std::string removal(const std::vector<Candidate>& eliminated) {
  std::array<std::vector<Cell>, kSide + 1> cells_of;
  for (const auto [cell, digit] : eliminated) cells_of[digit].push_back(cell);

  // Digits that leave the same cells share a phrase.
  std::vector<std::string> phrases;
  Nine told = 0;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    if (cells_of[digit].empty() || (told & bit_of(digit)) != 0) continue;
    Nine alike = 0;
    for (Digit other = digit; other <= kSide; ++other) {
      if (cells_of[other] == cells_of[digit]) alike |= bit_of(other);
    }
    told |= alike;
    phrases.push_back(list_digits(alike, "and") + " from " + list_cells(cells_of[digit], "and"));
  }
  std::string text = "remove " + phrases.front();
  for (std::size_t i = 1; i < phrases.size(); ++i) {
    text += i + 1 < phrases.size() ? ", " : ", and ";
    text += phrases[i];
  }
  return text;
}

}  // namespace sudokusnap::logic
