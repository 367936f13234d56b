#include "check/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

#include "puzzle_text/puzzle_text.hpp"
#include "text/csv.hpp"

namespace sudokusnap {
namespace {

// The phone's name and the picture's size stand above the grid.
constexpr std::int64_t kWichtHeaderLines = 2;

template <typename Value>
Value parse_word(std::string_view text, std::initializer_list<Value> values) {
  std::string word(text);
  std::ranges::transform(word, word.begin(),
                         [](unsigned char c) { return c == ' ' ? '_' : std::tolower(c); });
  std::string words;
  for (const Value value : values) {
    if (word == to_string(value)) return value;
    words += fmt::format("{}{}", words.empty() ? "" : ", ", to_string(value));
  }
  throw Failure("bad_label", fmt::format("\"{}\" is none of {}.", text, words));
}

Status parse_status(std::string_view text) {
  return parse_word(text, {Status::solved, Status::error, Status::no_grid, Status::unsolvable,
                           Status::ambiguous, Status::uncertain});
}

Variant parse_variant_field(std::string_view text) {
  return parse_word(text, {Variant{}, Variant{.diagonal = true}});
}

// Spreadsheets and data frames write 3 as 3.0 or 3,00.
std::int64_t parse_place(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view rest = text.substr(end - text.data());
  const bool is_whole = rest.empty() || (rest.find_first_of(".,") == 0 &&
                                         rest.find_first_not_of('0', 1) == std::string_view::npos);
  if (error == std::errc{} && is_whole && number >= 1) return number;
  throw Failure("bad_label", fmt::format("\"{}\" is not a whole number from 1.", text));
}

LabelRow read_row(const CsvHeader& header, const CsvRow& row) {
  LabelRow read{.line = row.line};
  const auto take = [&](std::string_view name, auto& target, auto parse) {
    const std::optional<std::size_t> column = header.column({name});
    if (!column || row.fields[*column].empty()) return;
    try {
      target = parse(row.fields[*column]);
    } catch (const Failure& failure) {
      if (read.error) return;
      read.error =
          Failure("bad_label", fmt::format("Line {}, column {}: {}", row.line, name, failure.what()));
    }
  };
  Label& label = read.label;
  take("image", read.image, [](const std::string& text) { return text; });
  take("digits", label.digits, parse_grid_field);
  take("givens", label.givens, parse_grid_field);
  take("solution", label.solution, parse_grid_field);
  take("variant", label.variant, parse_variant_field);
  take("status", label.status, parse_status);
  take("page", label.page, parse_place);
  take("index", label.index, parse_place);
  take("several", label.several, [](const std::string& text) { return text != "0"; });

  const bool says_nothing = !label.digits && !label.givens && !label.solution && !label.status;
  if (!read.error && (read.image.empty() || says_nothing)) {
    read.error =
        Failure("bad_label", fmt::format("Line {} needs an image, and its digits or a status.", row.line));
  }
  return read;
}

// Blanks the header, so that lines keep their numbers.
ByteSource without_wicht_header(ByteSource source) {
  LineReader lines(std::move(source));
  std::string text;
  std::int64_t seen = 0;
  while (const std::optional<Line> line = lines.next()) {
    // A row of the grid is digits alone, so a file that has lost its header loses no row.
    const bool is_row = trim(line->text).find_first_not_of("0123456789. \t") == std::string_view::npos;
    if (!trim(line->text).empty()) ++seen;
    if (seen > kWichtHeaderLines || (is_row && std::ssize(line->text) >= kClassicSide)) text += line->text;
    text += '\n';
  }
  return bytes_in_memory(std::move(text));
}

}  // namespace

std::vector<LabelRow> read_label_table(ByteSource source) {
  CsvReader reader(std::move(source), "image");
  if (!reader.header().column({"digits"})) {
    throw Failure("bad_label", "The table has no digits column. It needs image and digits.");
  }
  std::vector<LabelRow> rows;
  while (const std::optional<CsvRow> row = reader.next()) {
    LabelRow read = read_row(reader.header(), *row);
    read.image_as_stored = reader.decoder().as_stored(read.image);
    // A remark on a line of its own is no label.
    if (!read.error || !read.image.starts_with('#')) rows.push_back(std::move(read));
  }
  return rows;
}

Label read_sidecar(ByteSource source, SidecarKind kind) {
  PuzzleReader reader(kind == SidecarKind::wicht ? without_wicht_header(std::move(source))
                                                 : std::move(source));
  std::optional<Label> label;
  while (const std::optional<TextPuzzle> puzzle = reader.next()) {
    if (puzzle->error) throw Failure(*puzzle->error);
    if (puzzle->solution_error) throw Failure(*puzzle->solution_error);
    if (label) {
      throw Failure("bad_label",
                    fmt::format("Line {} begins a second grid. A sidecar holds one; label several in "
                                "labels.csv, with an index column.",
                                puzzle->line));
    }
    label = {.digits = puzzle->givens, .solution = puzzle->solution};
    if (puzzle->givens.is_blank()) label->status = Status::no_grid;
  }
  if (!label) throw Failure("bad_label", "The sidecar holds no grid.");
  return *label;
}

std::string sidecar_text(const Record& record) {
  std::string text;
  if (record.verdict.status != Status::solved) {
    text +=
        fmt::format("# Draft: the picture gave {}. Correct the digits, then take .draft out of this name.\n",
                    to_string(record.verdict.status));
    if (!record.has_grid) text += "# Leave the grid empty if the picture holds no Sudoku.\n";
    if (!record.verdict.doubtful.empty())
      text += "# Doubtful: " + Rules().names_of(record.verdict.doubtful) + "\n";
  }
  const std::string cells = to_string(record.verdict.digits());
  for (int row = 0; row < kClassicSide; ++row) text += cells.substr(row * kClassicSide, kClassicSide) + "\n";
  return text;
}

}  // namespace sudokusnap
