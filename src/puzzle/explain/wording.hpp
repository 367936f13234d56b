// The phrases that the steps' sentences are made of.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "explain/pencilmarks.hpp"

namespace sudokusnap::techniques {

// "r1c1", "r1c1 and r1c2", "r1c1, r1c2 and r1c3".
std::string list_cells(const Rules& rules, const std::vector<Cell>& cells, std::string_view conjunction);
std::string list_digits(const Rules& rules, Mask digits, std::string_view conjunction);

// "row 3", "rows 3 and 8", "box 1 and window 2".
std::string list_houses(const Rules& rules, const std::vector<int>& houses);

// "remove 4 from r1c2 and r1c3, and 7 from r1c3".
std::string removal(const Rules& rules, const std::vector<Candidate>& eliminated);

}  // namespace sudokusnap::techniques
