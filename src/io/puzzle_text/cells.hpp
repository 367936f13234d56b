// The cells in a piece of text, whatever stands between them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/rules.hpp"

namespace sudokusnap::puzzle_text {

// A word of more cells than this is meant as a puzzle. The 40 characters of a SHA-1 name stay below it.
inline constexpr std::size_t kHalfAPuzzle = kClassicCells / 2;

inline bool among(std::string_view set, char c) {
  return set.find(c) != std::string_view::npos;
}

// Puts ASCII for what word processors, web pages and box-drawing programs write in its place, and DEL for any
// other character. The functions below take its result.
std::string to_ascii(std::string_view text);

inline std::optional<Grid> parse_classic(std::string_view text) {
  return text.size() == kClassicCells ? parse_grid(text) : std::nullopt;
}

// Digits and blanks.
std::size_t count_cells(std::string_view text);

struct Cells {
  std::string digits;  // '0' for a blank.
  std::string strays;  // Characters that are neither cells nor separators.
};

// Dashes are rules, unless taking them as the only blanks makes exactly `wanted` cells.
Cells scan_cells(std::string_view text, std::size_t wanted);
// Names the first stray character, or else says that the number of cells is wrong, "where `whole`".
std::string problem_with(const Cells& cells, const char* whole);

// Fields of at most one cell each, as a spreadsheet or a fully ruled board has them; ' ' is an empty field.
std::optional<std::string> sheet_cells(std::string_view text);

// "4.3E+78", or the same number written out.
bool is_spreadsheet_number(std::string_view word);

}  // namespace sudokusnap::puzzle_text
