// What a hint says at each of its stages.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "explain/explain.hpp"

namespace sudokusnap {

// For a verdict with unchecked cells, which a hint may call empty although the player has written there.
std::string describe_unchecked(const Verdict& verdict);

// For a hint that has a step, a sentence about the first. Neither names a digit.
std::string where_to_look(const Explanation& hint);
std::string how_to_go_on(const Explanation& hint);

// The cells that how_to_go_on() names.
std::vector<Cell> cells_to_study(const Explanation& hint);

// All of a short hint, and the first step of a long one.
std::span<const Step> steps_to_show(const Explanation& hint);

// The paragraphs that go after any steps shown: before the last stage, all that the hint says.
std::vector<std::string> closing_words(const Explanation& hint, HintStage stage);

inline constexpr std::string_view kCutShort =
    "The steps stop here: the search reached its limits without finding another.";

}  // namespace sudokusnap
