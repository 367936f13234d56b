#include "board/puzzle_text_line.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace sudokusnap {
namespace puzzle_text {
namespace {

constexpr std::string_view kBlanks = "0._*xX";
constexpr std::string_view kBetweenFields = " \t,;:|=\"'";
constexpr std::string_view kBetweenCells = " \t,;:|=\"'!+-[]{}";

// A word of more cells than this is meant as a puzzle. The 40 characters of a SHA-1 name stay below it.
constexpr std::size_t kHalfAPuzzle = kCells / 2;
// More stray characters than this make a line prose, not a row with a typing slip.
constexpr std::size_t kMostSlips = 2;
// Fewer cells than this are a page number or the like, not a row that lost some.
constexpr std::size_t kFewestCellsOfARow = 4;
// Spreadsheets keep at most this many digits of a number, and write zeros for the rest.
constexpr std::size_t kDigitsOfADouble = 17;

bool among(std::string_view set, char c) {
  return set.find(c) != std::string_view::npos;
}
bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
bool is_cell(char c) {
  return is_digit(c) || among(kBlanks, c);
}
std::size_t count_cells(std::string_view text) {
  return std::ranges::count_if(text, is_cell);
}

// The ASCII for what word processors, web pages and box-drawing programs put in its place.
std::string to_ascii(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 18> kLookalikes{{
      {"\u00A0", " "},
      {"\xA0", " "},
      {"\u202F", " "},
      {"\u3000", " "},
      {"\u200B", ""},
      {"\uFEFF", ""},
      {"…", "..."},
      {"\x85", "..."},
      {"·", "."},
      {"–", "-"},
      {"—", "-"},
      {"│", "|"},
      {"┃", "|"},
      {"║", "|"},
      {"┆", "|"},
      {"┊", "|"},
      {"╎", "|"},
      {"¦", "|"},
  }};
  std::string ascii;
  while (!text.empty()) {
    const auto is_next = [&](const auto& pair) { return text.starts_with(pair.first); };
    const bool plain = static_cast<unsigned char>(text.front()) < 0x80;
    const auto* known = plain ? kLookalikes.end() : std::ranges::find_if(kLookalikes, is_next);
    std::size_t length = 1;
    if (known != kLookalikes.end()) {
      ascii += known->second;
      length = known->first.size();
    } else if (plain) {
      ascii += text.front();
    } else {
      while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
      const std::string_view letter = text.substr(0, length);
      if (length == 3 && letter >= "０" && letter <= "９") {
        ascii += static_cast<char>('0' + (letter.back() & 0xF));
      } else {
        ascii += letter >= "─" && letter <= "╿" ? '-' : '\x7F';
      }
    }
    text.remove_prefix(length);
  }
  return ascii;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  for (std::size_t start = 0;
       (start = text.find_first_not_of(separators, start)) != std::string_view::npos;) {
    found.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    start += found.back().size();
  }
  return found;
}

struct Cells {
  std::string digits;  // '0' for a blank.
  std::string strays;  // Characters that are neither cells nor separators.
};

// Dashes are rules, unless taking them as the only blanks makes exactly `wanted` cells.
Cells scan_cells(std::string_view text, std::size_t wanted) {
  const bool dashes_are_blanks = text.find_first_of(kBlanks) == std::string_view::npos &&
                                 count_cells(text) + std::ranges::count(text, '-') == wanted;
  Cells cells;
  for (const char c : text) {
    if (is_cell(c) || (dashes_are_blanks && c == '-')) {
      cells.digits += is_digit(c) ? c : '0';
    } else if (!among(kBetweenCells, c)) {
      cells.strays += c;
    }
  }
  return cells;
}

std::string problem_with(const Cells& cells, const char* whole) {
  if (cells.strays.empty()) return "found " + std::to_string(cells.digits.size()) + " cells where " + whole;
  const char stray = cells.strays.front();
  return (stray > ' ' && stray < '\x7F' ? std::string{'\'', stray, '\''} : "one of the characters") +
         " is neither a digit nor a blank (. 0 _ * x)";
}

// Fields of at most one cell each, as a spreadsheet or a fully ruled board has them.
std::optional<std::string> sheet_cells(std::string_view text) {
  const std::size_t first = text.find_first_of(",;\t|");
  if (first == std::string_view::npos) return std::nullopt;
  const char delimiter = text[first];
  if (delimiter == '|') text = trim(text);
  if (text.size() > 1 && text.starts_with('|') && text.ends_with('|')) text = text.substr(1, text.size() - 2);
  std::vector<std::string> fields;
  split_csv(text, delimiter, fields);
  std::string cells;
  for (std::string& field : fields) {
    // Data frames write a column with gaps as decimals, and NumPy writes 5 as 5.000e+00.
    if (field.ends_with("e+00") || field.ends_with("E+00")) field.resize(field.size() - 4);
    if (field.size() > 2 && among(".,", field[1]) && field.find_last_not_of('0') == 1) field.resize(1);
    if (field.size() > 1 || (field.size() == 1 && !is_cell(field[0]) && field != "-")) return std::nullopt;
    cells += field.empty() ? ' ' : is_digit(field[0]) ? field[0] : '0';
  }
  return cells;
}

// "4.3E+78", or the same number written out.
bool is_spreadsheet_number(std::string_view word) {
  const std::size_t mark = word.find_first_of("Ee");
  if (mark == std::string_view::npos) {
    return word.size() > kHalfAPuzzle && word.size() < kCells && word.front() != '0' &&
           std::ranges::all_of(word, is_digit) && word.find_last_not_of('0') < kDigitsOfADouble;
  }
  std::string_view exponent = word.substr(mark + 1);
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  if (exponent.size() == 3 && exponent.front() == '0') exponent.remove_prefix(1);
  return mark > 0 && word.find_first_not_of("0123456789.,") == mark && exponent.size() == 2 &&
         std::ranges::all_of(exponent, is_digit) && exponent > "40";
}

bool is_meant_as_puzzle(std::string_view word) {
  const std::size_t cells = count_cells(word) + std::ranges::count(word, '-');
  return (cells > kHalfAPuzzle && cells > word.size() * 3 / 4) || is_spreadsheet_number(word);
}

bool is_rule(std::string_view text) {
  const auto strokes = std::ranges::count(text, '-') + std::ranges::count(text, '=');
  if (strokes >= 3) return text.find_first_not_of("-=+|:!.'*_,;\" \t") == std::string_view::npos;
  return text.find_first_not_of("_*| ") == std::string_view::npos && count_cells(text) > kSide &&
         count_cells(text) != kCells;
}

bool is_date(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, ".-,;\t ");
  const auto is_year = [](std::string_view part) { return part.size() == 4 && part.starts_with("20"); };
  return parts.size() == 3 && parts[1].size() <= 2 &&
         ((is_year(parts[0]) && parts[2].size() <= 2) || (is_year(parts[2]) && parts[0].size() <= 2));
}

// A comment, the fence of a Markdown block, or one of qqwing's statistics.
bool is_remark(std::string_view text) {
  return text.starts_with('#') || text.starts_with("\"#") || text.starts_with("```") ||
         text.starts_with("Difficulty: ") || (text.starts_with("Number of ") && among(text, ':'));
}

ParsedLine parse_row(std::string_view text) {
  const std::optional<std::string> sheet = sheet_cells(text);
  const Cells cells = scan_cells(text, kSide);
  if (sheet && sheet->size() == kSide) return {.kind = LineKind::sheet_row, .cells = *sheet};
  if (cells.digits.size() == kSide && cells.strays.empty() && !is_date(text)) {
    return {.kind = LineKind::row, .cells = cells.digits};
  }
  if (sheet && (sheet->size() > kSide || (!cells.digits.empty() && !among(text, '|')))) {
    return {.kind = LineKind::sheet_row, .cells = *sheet};
  }
  if (text.find_first_not_of(" \t\f,;\"") == std::string_view::npos) return {LineKind::blank};
  if (text.find_first_not_of(" \t,|[]{}") == std::string_view::npos) return {LineKind::decoration};
  const std::size_t length = cells.digits.size() + cells.strays.size();
  const bool nearly = cells.strays.empty() ? length >= kFewestCellsOfARow && !is_date(text)
                                           : cells.strays.size() <= kMostSlips && length == kSide;
  return {.kind = nearly ? LineKind::damaged_row : LineKind::prose,
          .problem = problem_with(cells, "a puzzle has 81, or a board's row 9")};
}

ParsedLine parse_text(std::string_view text, std::int64_t number, TextPuzzle& puzzle) {
  if (is_remark(trim(text))) return {LineKind::decoration};
  text = text.substr(0, text.find('#'));
  if (is_rule(text)) return {LineKind::decoration};

  // A name or a rating may stand beside the puzzle, and the solution after it.
  std::vector<std::string_view> grids = words(text, kBetweenFields);
  std::erase_if(grids, [](std::string_view word) { return !is_meant_as_puzzle(word); });
  if (grids.empty()) {
    const std::optional<std::string> sheet = sheet_cells(text);
    if (sheet && sheet->size() < kHalfAPuzzle) return parse_row(text);
    const bool fields = sheet && sheet->size() == kCells && count_cells(text) > 0;
    const Cells cells = scan_cells(text, kCells);
    if (!fields && (cells.digits.size() <= kHalfAPuzzle || cells.strays.size() > kSide))
      return parse_row(text);
    grids = {text};
  }
  puzzle = parse_fields(number, grids[0], grids.size() > 1 ? grids[1] : "");
  return {LineKind::puzzle};
}

Failure on_line(std::int64_t line, const std::string& problem, const std::string& reason) {
  return {reason, "line " + std::to_string(line) + ": " + problem};
}

}  // namespace

ParsedLine parse_line(const Line& line, TextPuzzle& puzzle) {
  ParsedLine parsed = parse_text(to_ascii(line.text), line.number, puzzle);
  parsed.number = line.number;
  return parsed;
}

TextPuzzle parse_fields(std::int64_t line, std::string_view givens, std::string_view solution) {
  TextPuzzle puzzle{.line = line};
  try {
    puzzle.givens = parse_grid_field(givens);
  } catch (const Failure& failure) {
    return bad_line(line, failure.what(), failure.reason());
  }
  try {
    if (!solution.empty()) puzzle.solution = parse_grid_field(solution);
  } catch (const Failure& failure) {
    puzzle.solution_error =
        on_line(line, std::string("in the solution, ") + failure.what(), failure.reason());
  }
  return puzzle;
}

TextPuzzle bad_line(std::int64_t line, const std::string& problem, const std::string& reason) {
  return {.line = line, .error = on_line(line, problem, reason)};
}

}  // namespace puzzle_text

Grid parse_grid_field(std::string_view text) {
  using namespace puzzle_text;
  if (const std::optional<Grid> grid = parse_grid(text)) return *grid;

  std::string ascii = to_ascii(trim(text));
  std::ranges::replace(ascii, '\n', ' ');
  if (is_spreadsheet_number(ascii)) {
    throw Failure("spreadsheet_number",
                  "a spreadsheet has turned the grid into a number and lost its digits; format the column as "
                  "text and enter it again");
  }
  Cells cells = scan_cells(ascii, kCells);
  if (std::optional<std::string> sheet = sheet_cells(ascii); sheet && sheet->size() == kCells) {
    std::ranges::replace(*sheet, ' ', '0');
    cells = {*sheet};
  }
  const std::optional<Grid> grid = parse_grid(cells.digits);
  if (!grid || !cells.strays.empty()) {
    const bool may_have_lost_zeros = ascii.size() > kCells - kSide && ascii.size() < kCells &&
                                     ascii.front() != '0' && std::ranges::all_of(ascii, is_digit);
    throw Failure("bad_line",
                  problem_with(cells, "a puzzle has 81") +
                      (may_have_lost_zeros ? "; a spreadsheet may have dropped leading zeros" : ""));
  }
  return *grid;
}

}  // namespace sudokusnap
