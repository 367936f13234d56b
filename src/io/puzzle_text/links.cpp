// Links to web players, which spell out their puzzle in one way or another.
#include <algorithm>
#include <bit>
#include <utility>

#include "base/words.hpp"
#include "puzzle_text/cells.hpp"
#include "puzzle_text/codes.hpp"
#include "puzzle_text/fields.hpp"

namespace sudokusnap::puzzle_text {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const int escaped = text[at] == '%' ? parse_integer(text.substr(at + 1, 2), 16).value_or(-1) : -1;
    plain += escaped >= ' ' ? static_cast<char>(escaped) : text[at];
    if (escaped >= ' ') at += 2;
  }
  return plain;
}

std::string_view query_value(std::string_view link, std::string_view key) {
  for (const std::string_view part : split(link, "?&#")) {
    if (lower_case(part.substr(0, key.size())) == key) return part.substr(key.size());
  }
  return {};
}

// Sudoku Exchange packs a digit and up to five blanks after it as 10 × blanks + digit, in one character.
std::string unpacked_blanks(std::string_view text) {
  constexpr std::string_view kValues = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  std::string cells;
  for (const char c : text) {
    if (!among(kValues, c)) return "";
    (cells += kValues[kValues.find(c) % 10]).append(kValues.find(c) / 10, '0');
  }
  return cells;
}

// A number of `length` characters for each cell.
std::vector<int> sudokuwiki_numbers(std::string_view text, std::size_t length, int base) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at + length <= text.size(); at += length)
    numbers.push_back(parse_integer(text.substr(at, length), base).value_or(-1));
  require(text.size() == kClassicCells * length && std::ranges::min(numbers) >= 0, kDamagedLink);
  return numbers;
}

// Cells of one colour that touch make a cage.
std::vector<Cage> coloured_cages(const std::vector<int>& colours, const std::vector<int>& sums) {
  std::vector<int> pieces = Rules().cells();
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    for (const Cell before : {cell % kClassicSide == 0 ? -1 : cell - 1, cell - kClassicSide}) {
      if (before >= 0 && colours[before] == colours[cell])
        std::ranges::replace(pieces, int{pieces[cell]}, int{pieces[before]});
    }
  }
  return cages_of(pieces, sums);
}

// What a link says of a 9×9 puzzle.
struct LinkedPuzzle {
  Grid givens;
  Grid entries;
  Layout layout;
  std::vector<DigitSet> notes = std::vector<DigitSet>(kClassicCells);

  // In base 32: twice the set of candidates, plus one for a clue.
  void read_candidates(std::string_view text) {
    for (Cell cell = 0; const unsigned number : sudokuwiki_numbers(text, 2, 32)) {
      if (std::has_single_bit(number / 2))
        (number % 2 == 1 ? givens : entries)[cell] = std::bit_width(number / 2);
      notes[cell++] = if_several(number / 2);
    }
  }

  // After a header such as "S9B", a number in base 36 for each cell. From its lowest bits up, it has those of
  // the contents, a cage's sum, its colour and the region that the kind of puzzle needs. The contents are 1
  // to 9 for a clue, 10 to 18 for an entry, and 18 plus the set for candidates.
  void read_packed(std::string_view text) {
    const char kind = text.front();
    require(among("SXWJLM", kind), "this packed puzzle of SudokuWiki is no Sudoku");
    const bool has_regions = kind == 'J' || kind == 'M';
    const bool has_cages = kind == 'L' || kind == 'M';
    layout.diagonals = kind == 'X';
    layout.windows = kind == 'W';
    std::vector<int> sums;
    std::vector<int> colours;
    const std::size_t length = (has_cages ? 4 : 2) + (has_regions ? 1 : 0);
    for (Cell cell = 0; int number : sudokuwiki_numbers(text.substr(3), length, 36)) {
      const auto take = [&](int bits) { return std::exchange(number, number >> bits) % (1 << bits); };
      const int code = take(10);
      if (has_cages) sums.push_back(take(6));
      if (has_cages) colours.push_back(take(3));
      if (has_regions) layout.regions.push_back(number);
      if (code > 0 && code <= 2 * kClassicSide)
        (code <= kClassicSide ? givens : entries)[cell] = (code - 1) % kClassicSide + 1;
      notes[cell++] = std::max(code - 2 * kClassicSide, 0) & up_to(kClassicSide);
    }
    if (has_cages) layout.cages = coloured_cages(colours, sums);
  }

  // Colours and then sums in decimal; or in base 32, eight times the sum plus the colour, and then
  // candidates.
  void read_killer(std::string_view first, std::string_view second) {
    if (first.size() == kClassicCells) {
      layout.cages = coloured_cages(sudokuwiki_numbers(first, 1, 10), sudokuwiki_numbers(second, 2, 10));
      return;
    }
    std::vector<int> colours = sudokuwiki_numbers(first, 2, 32);
    std::vector<int> sums = colours;
    for (int& colour : colours) colour %= 8;
    for (int& sum : sums) sum /= 8;
    layout.cages = coloured_cages(colours, sums);
    read_candidates(second);
  }

  // False for a text that is none of SudokuWiki's long forms.
  bool read_sudokuwiki(std::string_view text) {
    constexpr std::size_t kPairs = std::size_t{2} * kClassicCells;
    const std::vector<std::string_view> parts = split(text, ",");
    if (text.size() <= kClassicCells || !is_made_of_words(lower_case(text), ",")) return false;
    if (text[0] > 'G' && text.substr(1, 2) == "9B" && parts.size() == 1) {
      read_packed(text);
    } else if (parts.size() == 2 && parts[1].size() == kPairs) {
      read_killer(parts[0], parts[1]);
    } else if (parts.size() == 1 && text.size() == kPairs && count_cells(text) < kPairs) {
      read_candidates(text);
    } else {
      return false;
    }
    return true;
  }

  // After "scf": the givens as Sudoku Exchange packs them, then 'x' for diagonals and 'w' for windows, and
  // then a title and an author.
  bool read_compact(std::string_view link) {
    const std::size_t start = link.find("/scf");
    if (start == std::string_view::npos || !has_word(link.substr(0, start), "sudoku")) return false;
    std::string_view text = link.substr(start + 4);
    std::string cells;
    for (; cells.size() < kClassicCells && !text.empty(); text.remove_prefix(1))
      cells += unpacked_blanks(text.substr(0, 1));
    if (cells.size() != kClassicCells) return false;
    const std::string_view flags = text.substr(0, text.find_first_not_of("*xw"));
    layout.diagonals = among(flags, 'x');
    layout.windows = among(flags, 'w');
    return read_plain_grid(cells, givens);
  }

  // The 81 cells are one part of the path or one value of the query.
  bool read_cells(std::string_view link) {
    std::vector<std::string_view> parts = split(link, "/?&=#,;:");
    const std::string unpacked =
        has_word(link, "sudokuexchange") ? unpacked_blanks(query_value(link, "s=")) : "";
    parts.push_back(unpacked);
    if (const std::string_view board = query_value(link, "bd="); !board.empty()) {
      parts = split(board, ",;");
      require(parts.size() == 1 && parts[0].size() == kClassicCells, kDamagedLink);
    }
    return std::ranges::any_of(parts, [&](std::string_view part) {
      const std::optional<Grid> grid = part.size() == kClassicCells ? parse_grid(part) : std::nullopt;
      givens = grid.value_or(Grid());
      return grid.has_value();
    });
  }

  // Sites have a page for each variant. Gives the rule that the link names and does not spell out, if any.
  std::string_view read_rules(std::string_view link) {
    const std::string_view address = link.substr(0, link.find('?'));
    const std::string_view page =
        address.starts_with("://") ? address.substr(std::min(address.find('/', 3), address.size())) : address;
    const std::string_view shape = query_value(link, "shape=");
    if (const std::string_view map = query_value(link, "jigmap="); !map.empty())
      layout.regions = sudokuwiki_numbers(map, 1, 10);
    layout.diagonals |= has_word(page, "sudokux") || has_word(page, "diagonal");
    layout.windows |= has_word(page, "windoku");
    if (layout.regions.empty() && (has_word(page, "jigsaw") || (!shape.empty() && shape != "0")))
      return "a jigsaw whose regions are not in the link";
    if (layout.cages.empty() && has_word(page, "killer")) return "a killer whose cages are not in the link";
    for (const std::string_view other : {"coloursudoku", "str8ts", "kenken", "kendoku"}) {
      if (has_word(page, other)) return other;
    }
    return {};
  }
};

}  // namespace

std::optional<TextPuzzle> parse_link(std::string_view text) {
  const std::size_t scheme = text.find("://");
  const bool is_link = scheme != std::string_view::npos;
  // A link in a comment or beside a puzzle only says where the puzzle came from.
  if (is_link && (text.find('#') < scheme || count_cells(text.substr(0, scheme)) > kHalfAPuzzle))
    return std::nullopt;
  if (!is_link && among(text, ' ')) return std::nullopt;
  if (is_link) text = text.substr(scheme, text.find_first_of(" \t\"<>)", scheme) - scheme);
  const std::string link = percent_decoded(text);
  if (std::optional<TextPuzzle> puzzle = parse_fpuzzles_link(link)) return puzzle;
  for (const std::string_view part : split(is_link ? link : std::string_view(), "/?&=#")) {
    if (std::optional<TextPuzzle> solo = parse_solo_id(part)) return solo;
  }

  LinkedPuzzle linked;
  const std::string_view board = query_value(link, "bd=");
  const bool has_query = is_link || !board.empty();
  const bool is_compact = is_link && linked.read_compact(link);
  if (!is_compact && !linked.read_sudokuwiki(has_query ? board : link) &&
      !(has_query && linked.read_cells(link)))
    return std::nullopt;
  const std::string_view unknown = is_compact ? "" : linked.read_rules(link);
  TextPuzzle puzzle = puzzle_of({linked.givens}, linked.layout);
  if (!linked.entries.is_blank()) puzzle.entries = linked.entries;
  // Before its first step, SudokuWiki has every digit in every empty cell.
  if (std::ranges::any_of(linked.notes,
                          [](DigitSet digits) { return digits != 0 && digits != up_to(kClassicSide); }))
    puzzle.notes = notes_of(linked.notes);
  if (!unknown.empty()) puzzle.doubt = unknown_rules(unknown);
  return puzzle;
}

}  // namespace sudokusnap::puzzle_text
