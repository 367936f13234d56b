// Whole puzzles as other programs write them on one line.
#pragma once

#include <optional>
#include <string_view>

#include "puzzle_text/puzzle_text.hpp"

namespace sudokusnap::puzzle_text {

// Each gives nothing for text of another kind, and throws Failure for a damaged one of its own.

// A game ID of Simon Tatham's Solo: "3x3:c4_6a9...".
std::optional<TextPuzzle> parse_solo_id(std::string_view text);
// That, a line of HoDoKu's library, a killer from SumoCue, or a link to a web player.
std::optional<TextPuzzle> parse_code(std::string_view text);

// Whether it is one of those, sound or damaged.
bool is_code(std::string_view text);

}  // namespace sudokusnap::puzzle_text
