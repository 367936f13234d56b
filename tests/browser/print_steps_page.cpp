// print_steps_page TITLE VARIANT GIVENS [ENTRIES]: the page of a whole explanation, or of a hint.
#include <iostream>

#include "report/report.hpp"

int main(int count, char** arguments) {
  using namespace sudokusnap;
  const std::optional<Grid> givens = count > 3 ? parse_grid(arguments[3]) : std::nullopt;
  if (!givens) return 2;
  const std::optional<Grid> entries = count > 4 ? parse_grid(arguments[4]) : std::nullopt;
  const Rules rules({.diagonals = arguments[2] == std::string_view("diagonal")});
  std::cout << steps_page(entries ? hint(*givens, *entries, rules) : explain(*givens, {}, rules),
                          arguments[1]);
}
