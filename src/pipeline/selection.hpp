// Which of a picture's grids to report, and in what order.
#pragma once

#include <vector>

#include "pipeline/examiner.hpp"

namespace sudokusnap {

// Full, with no handwriting in it. A finished game on a screen counts, having nothing left to solve either.
bool is_printed_solution(const Examined& grid);

// Rows from the top and each row from the left, with "up" as the puzzles have it, however the page was held.
void sort_in_reading_order(std::vector<Examined>& grids);

std::vector<Examined> select(std::vector<Examined> grids, Selection selection);

// Grids this near in size, by the side of a cell, count as equally large, and the first of them is the main
// one.
inline constexpr float kAsLarge = 0.97F;

}  // namespace sudokusnap
