// The one table of puzzles that every solver is run against.
#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "board/rules.hpp"
#include "helpers/optional_data.hpp"

namespace sudokusnap {

struct SolverCase {
  std::string name;
  Grid puzzle;
  int solutions;
  Rules rules;
};

inline constexpr int kCountless = 1'000'000;  // Stands for any number of solutions too large to list.

// Has no solution, for a reason that propagation does not see.
inline constexpr std::string_view kHiddenContradiction =
    "...49...3..5.1......7..2...3........91..7............44..1....7....34............";

inline Grid grid_of(std::string_view text) {
  const std::optional<Grid> grid = parse_grid(text);
  if (!grid) throw std::invalid_argument("not a grid: " + std::string(text));
  return *grid;
}

inline std::vector<SolverCase> built_in_cases() {
  const auto top = [](std::string rows) { return grid_of(rows.append(kClassicCells - rows.size(), '.')); };
  const Grid diagonal =
      grid_of("2.............62....1....7...6..8...3...9...7...6..4...4....8....52.............3");
  const std::string full =
      "914732658567849321328516794782153946643987512195264873439625187251378469876491235";
  return {
      {"generated",
       grid_of("..47....8..7....2..2..1...4.8....9....39......9.26...3.3.62.1....1..8......49.2.."), 1},
      {"full", grid_of(full), 1},
      {"full, but not on the diagonals", grid_of(full), 0, with_diagonals({})},
      {"full, with one wrong digit", grid_of(full[1] + full.substr(1)), 0},
      {"four cells that can swap",
       grid_of("914732658567849321328516794782153946643987512195..4873439..5187251378469876491235"), 2},
      {"empty", Grid{}, kCountless},
      {"empty, diagonal", Grid{}, kCountless, with_diagonals({})},
      {"clash in a row", top("5.......5"), 0},
      {"clash in a box", top("5.........5"), 0},
      {"clash in a column", top("5..........................5"), 0},
      {"clash on a diagonal", top("5.............................5"), 0, with_diagonals({})},
      {"a cell without a digit", top("12345678.........9"), 0},
      {"a digit without a cell", top("123.........4...........4"), 0},
      {"Norvig's impossible grid",
       grid_of(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."), 0},
      {"sparse, with a hidden contradiction", grid_of(kHiddenContradiction), 0},
      {"Sudoku X", diagonal, 1, with_diagonals({})},
      {"Sudoku X under the classic rules", diagonal, kCountless},
  };
}

// The lines of a published list that begin with a puzzle.
inline std::vector<std::string> published_lines(const std::string& file, std::size_t most = SIZE_MAX) {
  std::ifstream stream(data_path("puzzles/" + file));
  std::vector<std::string> lines;
  for (std::string line; lines.size() < most && std::getline(stream, line);) {
    if (line.size() >= kClassicCells && parse_grid(line.substr(0, kClassicCells))) lines.push_back(line);
  }
  return lines;
}

inline std::vector<SolverCase> published_cases() {
  std::vector<SolverCase> cases;
  for (const std::string& line : published_lines("solution-counts.csv")) {
    cases.push_back(
        {line, grid_of(line.substr(0, kClassicCells)), std::stoi(line.substr(kClassicCells + 1))});
  }
  return cases;
}

}  // namespace sudokusnap
