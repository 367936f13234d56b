// The tables of the optional data, read without the program's own reader.
#pragma once

#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "base/words.hpp"
#include "helpers/solver_cases.hpp"

namespace sudokusnap {

struct TableRow {
  Rules rules;
  Grid puzzle;
  Grid solution;
};

// "12:r1c1 r1c2;7:r1c3".
inline std::vector<Cage> cages_of(std::string_view text, int side) {
  std::vector<Cage> cages;
  for (const std::string_view each : split(text, ";")) {
    Cage& cage = cages.emplace_back();
    for (const std::string_view word : split(each, ": ")) {
      if (const std::optional<Position> at = parse_position(word)) {
        cage.cells.push_back(at->row * side + at->column);
      } else {
        cage.sum = std::stoi(std::string(word));
      }
    }
  }
  return cages;
}

inline std::vector<TableRow> published_table(const std::string& file) {
  std::ifstream stream(data_path("puzzles/" + file));
  std::string header;
  std::getline(stream, header);
  const std::vector<std::string_view> names = split(header, ",\r");
  std::vector<TableRow> rows;
  for (std::string line; std::getline(stream, line);) {
    std::map<std::string_view, std::string_view> fields;
    for (const std::string_view field : split(line, ",\r")) fields.emplace(names.at(fields.size()), field);
    const Grid puzzle = grid_of(fields["puzzle"]);
    const bool samurai = fields["variant"] == "samurai";
    const Rules rules({.side = samurai ? kClassicSide : puzzle.width(),
                       .regions = {fields["regions"].begin(), fields["regions"].end()},
                       .windows = fields["variant"] == "windoku",
                       .samurai = samurai,
                       .cages = cages_of(fields["cages"], puzzle.width())});
    rows.push_back({rules, puzzle, grid_of(fields["solution"])});
  }
  return rows;
}

}  // namespace sudokusnap
