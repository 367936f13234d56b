// The phrases that the steps' sentences are made of.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "logic/pencilmarks.hpp"

namespace sudokusnap::logic {

// "a", "a and b", "a, b and c".
std::string list(const std::vector<std::string>& items, std::string_view conjunction);
std::string list_cells(const std::vector<Cell>& cells, std::string_view conjunction);
std::string list_digits(Nine digits, std::string_view conjunction);

// "row 1", "box 5", "the rising diagonal".
std::string unit_name(int unit);

// "remove 4 from r1c2 and r1c3, and 7 from r1c3".
std::string removal(const std::vector<Candidate>& eliminated);

}  // namespace sudokusnap::logic
