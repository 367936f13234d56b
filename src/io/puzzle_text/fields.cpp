#include "puzzle_text/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/words.hpp"
#include "board/constraint_text.hpp"
#include "puzzle_text/cells.hpp"
#include "puzzle_text/codes.hpp"

namespace sudokusnap {
namespace puzzle_text {
namespace {

Grid classic_grid_in(const std::string& ascii) {
  Cells cells = scan_cells(ascii, kClassicCells);
  if (std::optional<std::string> sheet = sheet_cells(ascii); sheet && sheet->size() == kClassicCells) {
    std::ranges::replace(*sheet, ' ', '0');
    cells = {*sheet};
  }
  if (Grid grid; cells.strays.empty() && read_plain_grid(cells.digits, grid)) return grid;
  if (const std::size_t count = symbols_in(ascii).size(); count > kClassicCells + kHalfAPuzzle) {
    refuse(fmt::format("these {} cells make no grid of up to 16x16 or samurai, or one is not of its symbols",
                       count));
  }
  const bool may_have_lost_zeros = ascii.size() > kClassicCells - kClassicSide &&
                                   ascii.size() < kClassicCells && ascii.front() != '0' &&
                                   std::ranges::all_of(ascii, is_digit);
  refuse(problem_with(cells, "a puzzle has 81") +
         (may_have_lost_zeros ? "; a spreadsheet may have dropped leading zeros" : ""));
}

[[noreturn]] void refuse_number() {
  throw Failure("spreadsheet_number",
                "a spreadsheet has turned the grid into a number and lost its digits; format the column as "
                "text and enter it again");
}

SymbolGrid grid_in(std::string_view text) {
  if (SymbolGrid plain; read_plain_grid(text, plain.grid)) return plain;
  std::string ascii = to_ascii(trim(text));
  std::ranges::replace(ascii, '\n', ' ');
  if (is_spreadsheet_number(ascii)) refuse_number();
  const std::vector<std::string_view> cells = symbols_in(ascii);
  // Dashes may be the rules of a classic grid, or its empty fields may stand for blanks.
  const bool is_classic = cells.size() == kClassicCells || count_cells(ascii) == kClassicCells ||
                          std::ranges::count(ascii, ',') == kClassicCells - 1;
  if (std::optional<SymbolGrid> other = grid_of(cells);
      other && (!is_classic || std::ranges::max(other->grid) > kClassicSide)) {
    return *std::move(other);
  }
  return {classic_grid_in(ascii)};
}

Grid grid_like(const Grid& givens, std::string_view text, const char* name) {
  try {
    Grid grid = grid_in(text).grid;
    if (grid.width() != givens.width()) refuse("the grid has another size than the puzzle");
    return grid;
  } catch (const Failure& failure) {
    throw Failure(failure.reason(), fmt::format("in the {}, {}", name, failure.what()));
  }
}

TextPuzzle puzzle_under_rules(const PuzzleFields& fields) {
  if (std::optional<TextPuzzle> coded = parse_code(fields.givens)) {
    if (!fields.constraints.empty())
      coded->rules = rules_of(with_rule_text(coded->rules.layout(), fields.constraints));
    return *std::move(coded);
  }
  // Only with cages or the like can so few givens be meant.
  if (is_rounded_number(fields.givens) && fields.cages.empty() && fields.constraints.empty() &&
      fields.unknown_rules.empty())
    refuse_number();
  SymbolGrid givens = grid_in(fields.givens);
  try {
    Layout layout =
        parse_layout({fields.variant, fields.regions, fields.cages, fields.symbols, fields.constraints},
                     givens.grid.width());
    return puzzle_of(std::move(givens), std::move(layout));
  } catch (const Failure&) {
    if (fields.unknown_rules.empty()) throw;
    throw Failure("unsupported_variant", unknown_rules(fields.unknown_rules).message);
  }
}

void add_notes(TextPuzzle& puzzle, const PuzzleFields& fields) {
  const int width = puzzle.givens.width();
  if (std::optional<std::vector<Note>> notes = parse_notes(fields.notes, width))
    puzzle.notes = *std::move(notes);
  const std::vector<Cell> unclear = parse_cells(fields.unclear_notes, width);
  for (Note& note : puzzle.notes) note.is_clear = std::ranges::count(unclear, note.cell) == 0;
}

std::string source_in(const PuzzleFields& fields) {
  if (!fields.sources.empty()) return std::string(fields.sources);
  return fields.source.empty() ? source_name(fields.input, fields.page, fields.index)
                               : std::string(fields.source);
}

TextPuzzle puzzle_of_fields(PuzzleFields fields) {
  const std::string stated = to_ascii(fields.constraints);
  std::string known;
  std::string unknown(fields.unknown_rules);
  for (const std::string_view rule : split(stated, kBetweenRules)) {
    if (!trim(rule).empty()) (has_known_kind(rule) ? known : unknown).append(trim(rule)) += ';';
  }
  if (fields.variant.empty() && variant_named(fields.type).value_or(Variant{}) != Variant{})
    fields.variant = fields.type;
  fields.constraints = known;
  fields.unknown_rules = unknown;
  if (fields.givens.empty() && !fields.reason.empty())
    refuse("this record of " + quoted_word(fields.reason) + " has no grid; fill in its givens or drop it");
  TextPuzzle puzzle = puzzle_under_rules(fields);
  if (std::optional<Doubt> doubt = doubt_in(fields, puzzle.givens.width())) puzzle.doubt = std::move(doubt);
  if (!fields.entries.empty()) set_entries(puzzle, grid_like(puzzle.givens, fields.entries, "entries"));
  puzzle.unchecked = parse_cells(fields.unchecked, puzzle.givens.width());
  add_notes(puzzle, fields);
  puzzle.source = source_in(fields);
  try {
    if (is_rounded_number(fields.solution)) refuse_number();
    if (!fields.solution.empty()) puzzle.solution = grid_like(puzzle.givens, fields.solution, "solution");
  } catch (const Failure& failure) {
    puzzle.solution_error = failure;
  }
  return puzzle;
}

}  // namespace

TextPuzzle parse_fields(std::int64_t line, const PuzzleFields& fields) {
  // The usual row, on which a long list spends its time.
  TextPuzzle puzzle{.line = line, .source = source_in(fields)};
  const auto is_absent = [&](const NamedField& other) {
    return other.is_source || (fields.*other.field).empty();
  };
  if (is_rounded_number(fields.givens) || is_rounded_number(fields.solution) ||
      !std::ranges::all_of(kOtherFields, is_absent) || !read_plain_grid(fields.givens, puzzle.givens) ||
      !(fields.solution.empty() || read_plain_grid(fields.solution, puzzle.solution.emplace()))) {
    puzzle = on_line(line, [&] { return puzzle_of_fields(fields); });
  }
  return puzzle;
}

TextPuzzle read_fields(const NamedTexts& texts) {
  const auto text_of = [&](std::string_view name) -> std::string_view {
    return texts.contains(name) ? texts.at(name) : std::string_view();
  };
  PuzzleFields fields{.givens = text_of("givens"),
                      .solution = text_of("solution"),
                      .unknown_rules = text_of("unknown_rules")};
  for (const NamedField& other : kOtherFields) fields.*other.field = text_of(other.name);
  return puzzle_of_fields(fields);
}

TextPuzzle puzzle_of(SymbolGrid givens, Layout layout) {
  if (layout.symbols.empty()) layout.symbols = std::move(givens.symbols);
  TextPuzzle puzzle{.givens = std::move(givens.grid), .rules = rules_of(layout)};
  for (Cell cell = 0; cell < puzzle.givens.size(); ++cell) {
    if (puzzle.givens[cell] != 0 && !puzzle.rules.contains(cell))
      refuse(puzzle.rules.name_of(cell) + " holds a digit, and lies outside the samurai's five grids");
  }
  return puzzle;
}

void set_entries(TextPuzzle& puzzle, Grid digits) {
  for (Cell cell = 0; cell < digits.size(); ++cell) {
    if (digits[cell] == puzzle.givens[cell]) digits[cell] = 0;
    if (digits[cell] != 0 && (puzzle.givens[cell] != 0 || !puzzle.rules.contains(cell)))
      refuse(puzzle.rules.name_of(cell) + " is not free for an entry; empty the entry or the given");
  }
  puzzle.entries = std::move(digits);
}

TextPuzzle bad_line(std::int64_t line, const std::string& problem, const std::string& reason) {
  return {.line = line,
          .error = Failure(reason, line == 0 ? problem : fmt::format("line {}: {}", line, problem))};
}

}  // namespace puzzle_text

Grid parse_grid_field(std::string_view text) {
  return puzzle_text::grid_in(text).grid;
}

std::optional<TextPuzzle> parse_argument(std::string_view text) {
  using namespace puzzle_text;
  const bool is_link = text.starts_with("http://") || text.starts_with("https://");
  TextPuzzle puzzle = parse_fields(0, {.givens = text});
  puzzle.index = 1;
  if (!puzzle.error || is_code(text)) return puzzle;
  if (is_link) return bad_line(0, kUnreadableLink);
  const bool is_cells = text.find_first_not_of("0123456789._*xX ,|+-\r\n") == std::string_view::npos;
  return is_cells && text.size() >= kHalfAPuzzle ? std::optional(puzzle) : std::nullopt;
}

}  // namespace sudokusnap
