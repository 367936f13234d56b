#include "puzzle_lists.hpp"

#include <fstream>
#include <map>

#include "base/words.hpp"
#include "helpers/optional_data.hpp"

namespace sudokusnap {
namespace {

std::vector<Cage> cages_in(std::string_view text, int width) {
  std::vector<Cage> cages;
  for (const std::string_view each : split(text, ";")) {
    Cage& cage = cages.emplace_back();
    for (const std::string_view word : split(each, ": ")) {
      if (const std::optional<Position> place = parse_position(word)) {
        cage.cells.push_back(place->row * width + place->column);
      } else {
        cage.sum = parse_integer(word).value_or(0);
      }
    }
  }
  return cages;
}

}  // namespace

std::vector<ListedPuzzle> read_list(const std::string& name) {
  std::ifstream file(data_path("puzzles/" + name));
  std::string header = "puzzle";
  if (name.ends_with(".csv")) std::getline(file, header);
  const std::vector<std::string_view> columns = split(header, ",\r");
  std::vector<ListedPuzzle> puzzles;
  for (std::string line; std::getline(file, line);) {
    std::map<std::string_view, std::string> fields;
    for (const std::string_view field : split(line, ",\r")) fields.emplace(columns.at(fields.size()), field);
    const Grid givens = parse_grid(fields["puzzle"]).value_or(Grid());
    const bool is_samurai = fields["variant"] == "samurai";
    const Rules rules({.side = is_samurai ? kClassicSide : givens.width(),
                       .regions = {fields["regions"].begin(), fields["regions"].end()},
                       .diagonals = name == "diagonal.txt",
                       .windows = fields["variant"] == "windoku",
                       .samurai = is_samurai,
                       .cages = cages_in(fields["cages"], givens.width())});
    puzzles.push_back({givens, rules, std::stod("0" + fields["rating"])});
  }
  return puzzles;
}

}  // namespace sudokusnap
