// Grids of any size, in whichever symbols they are written. The texts here are ASCII.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.hpp"

namespace sudokusnap::puzzle_text {

struct SymbolGrid {
  Grid grid;
  std::vector<std::string> symbols;  // Empty for the usual ones.
};

bool is_blank_symbol(std::string_view symbol);

// A symbol for each cell. That is each character, unless spaces or commas set apart numbers of two digits.
std::vector<std::string_view> symbols_in(std::string_view text);

// A square of 1 to 9 and then A to G, of 0 to F, of A to P or of 1 to 16, in either letter case. The grid as
// a whole decides which.
std::optional<SymbolGrid> grid_of(std::span<const std::string_view> cells);

}  // namespace sudokusnap::puzzle_text
