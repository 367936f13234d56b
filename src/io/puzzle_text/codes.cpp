#include "puzzle_text/codes.hpp"

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "puzzle_text/cells.hpp"
#include "puzzle_text/fields.hpp"

namespace sudokusnap::puzzle_text {
namespace {

// ":technique:candidates:cells:deleted candidates:eliminations:placements:", where '+' stands before each
// digit that the player placed.
std::optional<TextPuzzle> parse_hodoku(std::string_view text) {
  constexpr int kFewestColons = 6;
  if (!text.starts_with(':') || std::ranges::count(text, ':') < kFewestColons) return std::nullopt;
  for (int field = 0; field < 3; ++field) text.remove_prefix(text.find(':') + 1);
  text = text.substr(0, text.find(':'));
  if (count_cells(text) <= kHalfAPuzzle) return std::nullopt;
  std::string givens;
  std::string digits;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '+') continue;
    digits += text[at];
    givens += at > 0 && text[at - 1] == '+' ? '.' : text[at];
  }
  TextPuzzle puzzle;
  Grid state;
  if (!read_plain_grid(givens, puzzle.givens) || !read_plain_grid(digits, state))
    refuse("this HoDoKu line does not have 81 digits and dots");
  set_entries(puzzle, state);
  return puzzle;
}

// "3x3::k:", with "d" in the gap for the diagonal rule, then for each cell 256 times its cage's sum plus the
// cage's number.
std::optional<TextPuzzle> parse_sumocue(std::string_view text) {
  constexpr int kCageNumbers = 256;
  const bool diagonals = text.starts_with("3x3:d:k:");
  if (!diagonals && !text.starts_with("3x3::k:")) return std::nullopt;
  const std::vector<std::string_view> codes = split(text.substr(text.find('k') + 1), ": ");
  require(codes.size() == kClassicCells,
          "this SumoCue killer has " + counted(std::ssize(codes), "cell") + " where it needs 81");
  std::map<int, Cage> cages;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    const int code = parse_integer(codes[cell]).value_or(-1);
    if (code < 0) refuse(quoted_word(codes[cell]) + " is no number of a SumoCue cell");
    if (code < kCageNumbers) continue;
    Cage& cage = cages.try_emplace(code % kCageNumbers, Cage{code / kCageNumbers}).first->second;
    if (cage.sum != code / kCageNumbers)
      refuse("the cage at " + cell_name(cell, kClassicSide) + " has two sums");
    cage.cells.push_back(cell);
  }
  Layout layout{.diagonals = diagonals};
  for (auto& [number, cage] : cages) layout.cages.push_back(std::move(cage));
  return puzzle_of({}, std::move(layout));
}

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string escape = lower_case(text.substr(at, 3));
    const char meant = escape == "%3a" ? ':' : escape == "%2c" ? ',' : escape == "%2e" ? '.' : '\0';
    plain += meant != '\0' ? meant : text[at];
    if (meant != '\0') at += 2;
  }
  return plain;
}

// The 81 cells are one part of the path or one value of the query. Solo's page has its game ID after a '#'.
std::optional<TextPuzzle> parse_link(std::string_view text) {
  const std::size_t scheme = text.find("://");
  // A link in a comment or beside a puzzle only says where the puzzle came from.
  if (scheme == std::string_view::npos || text.find('#') < scheme ||
      count_cells(text.substr(0, scheme)) > kHalfAPuzzle) {
    return std::nullopt;
  }
  const std::string link =
      percent_decoded(text.substr(scheme, text.find_first_of(" \t\"<>)", scheme) - scheme));
  for (const std::string_view part : split(link, "/?&=#")) {
    if (std::optional<TextPuzzle> solo = parse_solo_id(part)) return solo;
  }
  for (const std::string_view part : split(link, "/?&=#,;:")) {
    if (part.size() != kClassicCells) continue;
    if (const std::optional<Grid> givens = parse_grid(part)) return TextPuzzle{.givens = *givens};
  }
  return std::nullopt;
}

}  // namespace

std::optional<TextPuzzle> parse_code(std::string_view text) {
  if (!among(text, ':')) return std::nullopt;
  text = trim(text);
  if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
  for (const auto parse : {parse_hodoku, parse_sumocue, parse_solo_id, parse_link}) {
    if (std::optional<TextPuzzle> puzzle = parse(text)) return puzzle;
  }
  return std::nullopt;
}

bool is_code(std::string_view text) {
  try {
    return parse_code(text).has_value();
  } catch (const Failure&) {
    return true;
  }
}

}  // namespace sudokusnap::puzzle_text
