#include "puzzle_text/cells.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "puzzle_text/puzzle_text.hpp"

namespace sudokusnap {
namespace puzzle_text {
namespace {

constexpr std::string_view kBlanks = "0._*xX";
constexpr std::string_view kBetweenCells = " \t,;:|=\"'!+-[]{}";

// Spreadsheets keep at most this many digits of a number, and write zeros for the rest.
constexpr std::size_t kDigitsOfADouble = 17;

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_cell(char c) {
  return is_digit(c) || among(kBlanks, c);
}

}  // namespace

std::size_t count_cells(std::string_view text) {
  return std::ranges::count_if(text, is_cell);
}

std::string to_ascii(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 16> kLookalikes{{
      {"\u00A0", " "},
      {"\u202F", " "},
      {"\u3000", " "},
      {"\u200B", ""},
      {"\uFEFF", ""},
      {"…", "..."},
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

bool is_spreadsheet_number(std::string_view word) {
  const std::size_t mark = word.find_first_of("Ee");
  if (mark == std::string_view::npos) {
    return word.size() > kHalfAPuzzle && word.size() < kClassicCells && word.front() != '0' &&
           std::ranges::all_of(word, is_digit) && word.find_last_not_of('0') < kDigitsOfADouble;
  }
  std::string_view exponent = word.substr(mark + 1);
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  if (exponent.size() == 3 && exponent.front() == '0') exponent.remove_prefix(1);
  return mark > 0 && word.find_first_not_of("0123456789.,") == mark && exponent.size() == 2 &&
         std::ranges::all_of(exponent, is_digit) && exponent > "40";
}

}  // namespace puzzle_text

Grid parse_grid_field(std::string_view text) {
  using namespace puzzle_text;
  if (const std::optional<Grid> grid = parse_classic(text)) return *grid;

  std::string ascii = to_ascii(trim(text));
  std::ranges::replace(ascii, '\n', ' ');
  if (is_spreadsheet_number(ascii)) {
    throw Failure("spreadsheet_number",
                  "a spreadsheet has turned the grid into a number and lost its digits; format the column as "
                  "text and enter it again");
  }
  Cells cells = scan_cells(ascii, kClassicCells);
  if (std::optional<std::string> sheet = sheet_cells(ascii); sheet && sheet->size() == kClassicCells) {
    std::ranges::replace(*sheet, ' ', '0');
    cells = {*sheet};
  }
  const std::optional<Grid> grid = parse_classic(cells.digits);
  if (!grid || !cells.strays.empty()) {
    const bool may_have_lost_zeros = ascii.size() > kClassicCells - kClassicSide &&
                                     ascii.size() < kClassicCells && ascii.front() != '0' &&
                                     std::ranges::all_of(ascii, is_digit);
    throw Failure("bad_line",
                  problem_with(cells, "a puzzle has 81") +
                      (may_have_lost_zeros ? "; a spreadsheet may have dropped leading zeros" : ""));
  }
  return *grid;
}

}  // namespace sudokusnap
