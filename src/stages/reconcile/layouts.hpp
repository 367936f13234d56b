// The rules that a picture's markings may stand for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/rules.hpp"
#include "reading/reading.hpp"

namespace sudokusnap {

struct PossibleRules {
  // To be tried in this order. Empty if the markings show no regions at all.
  std::vector<Rules> rules;
  Rules likeliest;                 // What a puzzle without one solution is judged by.
  bool walls_are_covered = false;  // A jigsaw may have other pieces than it seems to.
  bool regions_are_plain = true;
  bool shading_is_plain = true;  // Either plainly there or plainly not.
  std::vector<std::string> unexplained;
};

// `variant` is the user's word, which overrules the markings. Without markings, a 9×9 is taken to have boxes.
PossibleRules possible_rules(const Reading& reading, std::optional<Variant> variant);

// Whether the edges part a grid into boxes or other regions of the right size, as no table or crossword's do.
bool shows_regions(const std::vector<Edge>& edges, int width);

}  // namespace sudokusnap
