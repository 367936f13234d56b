// Decides what each line means from the lines around it.
#include "puzzle_text/puzzle_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <utility>
#include <vector>

#include "puzzle_text/boards.hpp"
#include "puzzle_text/cells.hpp"
#include "puzzle_text/fields.hpp"
#include "puzzle_text/held_lines.hpp"
#include "puzzle_text/saved_game.hpp"
#include "puzzle_text/xml.hpp"

namespace sudokusnap {
namespace {

using namespace puzzle_text;

// Above the first puzzle or above a board, this many lines of prose are a title. More are bad lines.
constexpr std::size_t kMostTitleLines = 5;
// A text that has shown nothing like a puzzle after this many lines of prose is some other kind of file.
constexpr std::size_t kMostLinesBeforeAPuzzle = 1000;
// Random bytes reach this within 300; a text with a damaged first line does not.
constexpr std::int64_t kMostControlBytesBeforeAPuzzle = 32;

bool is_control(char c) {
  return static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\f' && c != '\x1B';
}

// A line that has lost its end may have as many cells as a smaller grid. A real one has no clash, and lacks
// at most one of its digits, since two could swap.
bool could_be_proper(const TextPuzzle& puzzle) {
  const auto is_used = [&](int digit) { return std::ranges::count(puzzle.givens, digit) > 0; };
  int unused = 0;
  for (int digit = 1; digit <= puzzle.rules.side(); ++digit) unused += is_used(digit) ? 0 : 1;
  return unused <= 1 && puzzle.rules.clashing_cells(puzzle.givens).empty();
}

struct Prose {
  std::int64_t line;
  bool has_link;
  bool is_link;  // And nothing else.
};

struct Table {
  char delimiter;
  std::size_t puzzle_column;
  std::optional<std::size_t> solution_column;
  std::vector<std::pair<std::size_t, std::string_view PuzzleFields::*>> other_columns;
  CsvRowJoiner joiner{delimiter};
  bool is_plain = true;   // Without columns for rules or entries.
  bool has_rows = false;  // Until it has, its header may be only a title that says "Puzzle".
};

std::optional<Table> table_under(std::string_view line) {
  const std::optional<CsvHeader> header = parse_csv_header(line, kPuzzleNames);
  const std::optional<std::size_t> column = header ? header->column(kPuzzleNames) : std::nullopt;
  // A comment is no header, but "#" may name a column.
  if (!header || !column || (header->names.front().starts_with('#') && header->names.front() != "#")) {
    return std::nullopt;
  }
  Table table{header->delimiter, *column, header->column(kSolutionNames)};
  for (const NamedField& other : kOtherFields) {
    const std::optional<std::size_t> place = header->column({other.name});
    if (place) table.other_columns.emplace_back(*place, other.field);
    if (place && !other.is_common_word) table.is_plain = false;
  }
  return table;
}

}  // namespace

class PuzzleReader::State {
 public:
  explicit State(ByteSource source) : lines_(std::move(source), LongLines::in_documents) {}

  std::optional<TextPuzzle> next() {
    // A list's usual line is read straight into the result, since moving a puzzle would show in its time.
    std::optional<TextPuzzle> puzzle(std::in_place);
    while (found_.size() <= (saved_games_.may_follow() ? 2U : 0U) && !ended_) {
      const std::optional<Line> line = lines_.next();
      if (!line) {
        end();
        break;
      }
      if (is_between_puzzles() && read_plain_grid(line->text, puzzle->givens) &&
          !is_rounded_number(line->text)) {
        puzzle->line = line->number;
        puzzle->index = ++index_;
        return puzzle;
      }
      read(*line);
    }
    if (found_.empty()) {
      puzzle.reset();
      return puzzle;
    }
    puzzle = std::move(found_.front());
    found_.pop_front();
    puzzle->index = ++index_;
    has_classic_ = has_classic_ || (!puzzle->error && puzzle->givens.width() == kClassicSide);
    return puzzle;
  }

 private:
  [[nodiscard]] bool nothing_yet() const { return index_ == 0 && found_.empty() && boards_.empty(); }

  [[nodiscard]] bool holds_lines() const { return !json_.empty() || !other_boards_.empty(); }

  [[nodiscard]] bool is_between_puzzles() const {
    return has_classic_ && prose_.empty() && boards_.empty() && !holds_lines() && !xml_ &&
           !saved_games_.may_follow() && !(table_ && table_->joiner.is_open());
  }

  // A line goes to the table, or else through the readers of JSON, saved games and other sizes, each of which
  // passes on what is not its own.
  void read(const Line& line) {
    line_ = line.number;
    if (nothing_yet() && !xml_) {
      control_bytes_ += std::ranges::count_if(line.text, is_control);
      if (control_bytes_ > kMostControlBytesBeforeAPuzzle || prose_.size() > kMostLinesBeforeAPuzzle)
        give_up();
      if (prose_.empty() && !holds_lines() && XmlReader::starts_at(line.text)) xml_.emplace(found_);
    }
    if (line.too_long) {
      close_open_row();
      json_.finish();
      refuse_long_line(line);
    } else if (xml_) {
      xml_->add(line);
    } else if (!table_ || holds_lines() || !read_table_row(*table_, line)) {
      json_.add(line);
    }
  }

  void finish_beyond_json() {
    saved_games_.finish();
    other_boards_.finish();
  }

  void refuse_long_line(const Line& line) {
    finish_beyond_json();
    add(bad_line(line.number, "it is longer than 64 KiB; put one puzzle on each line", "line_too_long"));
  }

  void read_beyond_json(const Line& line) {
    if (line.text.size() > kMaxLineBytes) return refuse_long_line(line);
    if (!saved_games_.take(line)) other_boards_.add(line);
  }

  TextPuzzle& last_puzzle(std::int64_t line) {
    other_boards_.finish();
    finish_boards();
    if (found_.empty())
      add(bad_line(line, "the player's digits here follow no board; head it with [Puzzle]"));
    return found_.back();
  }

  [[nodiscard]] TextPuzzle unless_cut_short(TextPuzzle puzzle) const {
    // A slip seldom takes away or adds many cells, so only in a list of classic puzzles are the far sizes
    // suspect.
    const int width = puzzle.givens.width();
    const bool is_suspect = std::abs(width - kClassicSide) == 1 || (has_classic_ && width < kClassicSide);
    const bool is_bare = puzzle.rules.variant() == Variant{} && !puzzle.entries;
    if (!is_suspect || !is_bare || could_be_proper(puzzle)) return puzzle;
    return bad_line(puzzle.line,
                    "found " + std::to_string(puzzle.givens.size()) + " cells where a puzzle has 81");
  }

  void read_free_line(const Line& line) {
    TextPuzzle puzzle;
    ParsedLine parsed = parse_line(line, puzzle);
    if ((parsed.kind == LineKind::prose || parsed.kind == LineKind::decoration) && start_table(line)) return;
    switch (parsed.kind) {
      case LineKind::decoration:
        break;
      case LineKind::dashes:
        boards_.add_dashes(line.number);
        break;
      case LineKind::blank:
        boards_.end_paragraph();
        break;
      case LineKind::puzzle:
        // In a list, a link is meant as a puzzle and not as a title.
        settle_prose_links(has_word(line.text, "://"));
        add(unless_cut_short(std::move(puzzle)));
        break;
      case LineKind::prose:
        if (boards_.within_board()) return add_row(std::move(parsed));
        finish_boards();
        prose_.push_back({line.number, has_word(line.text, "://"),
                          has_word(line.text, "://") && !among(trim(line.text), ' ')});
        if (!nothing_yet() && prose_.size() > kMostTitleLines) settle_prose(false);
        break;
      case LineKind::damaged_row:
        if (boards_.empty()) settle_prose(nothing_yet());
        [[fallthrough]];
      case LineKind::row:
      case LineKind::sheet_row:
        add_row(std::move(parsed));
    }
  }

  // It takes a second row to show that the prose above was a board's title.
  void add_row(ParsedLine row) {
    if (!boards_.empty()) settle_prose(true);
    boards_.add(std::move(row));
  }

  void finish_boards() {
    if (!boards_.empty()) settle_prose(index_ == 0 && found_.empty());
    boards_.finish();
  }

  bool start_table(const Line& line) {
    const std::optional<Table> table = table_under(line.text);
    if (!table) return false;
    finish_boards();
    if (nothing_yet()) prose_.clear();
    settle_prose(true);
    table_ = table;
    return true;
  }

  // False when the line is not of the table's making.
  bool read_table_row(Table& table, const Line& line) {
    if (table.joiner.is_open()) {
      // A quote that is never closed must not swallow the rows after it.
      split_csv(line.text, table.delimiter, fields_);
      const bool stands_alone = parse_grid(field(table.puzzle_column)).has_value();
      if (!stands_alone && table.joiner.size() + line.text.size() < kMaxLineBytes) {
        if (table.joiner.add(line.text, fields_)) add(puzzle_in_fields(table, open_row_line_));
        return true;
      }
      close_open_row();
    }
    open_row_line_ = line.number;
    if (!table.joiner.add(line.text, fields_)) return true;
    if (is_blank_row(fields_) && (table.has_rows || fields_.size() < kClassicSide)) return true;
    TextPuzzle puzzle = puzzle_in_fields(table, line.number);
    if (puzzle.error) {
      if (start_table(line)) return true;
      TextPuzzle unused;
      const LineKind kind = parse_line(line, unused).kind;
      if (kind == LineKind::decoration || (kind == LineKind::dashes && (table.has_rows || !table.is_plain)))
        return true;
      if (kind == LineKind::dashes) return false;
      // Read as free text, a row would lose its rules and entries.
      const bool may_leave = table.is_plain;
      if (may_leave && kind == LineKind::puzzle && fields_.size() == 1) return false;
      const bool is_row =
          kind == LineKind::row || kind == LineKind::sheet_row || OtherBoards::could_start_at(line.text);
      if (may_leave && !table.has_rows && is_row) {
        if (is_blank_row(fields_) && table.solution_column) return true;
        table_.reset();
        return false;
      }
    }
    // In a record, the first field is a file's name.
    if (line.text.starts_with("# ") && (table.puzzle_column == 0 || table.is_plain)) return true;
    table.has_rows = true;
    if (puzzle.givens.width() != kClassicSide && table.is_plain) puzzle = unless_cut_short(puzzle);
    add(std::move(puzzle));
    return true;
  }

  void close_open_row() {
    if (!table_ || !table_->joiner.is_open()) return;
    table_->joiner.close(fields_);
    add(puzzle_in_fields(*table_, open_row_line_));
  }

  [[nodiscard]] std::string_view field(std::optional<std::size_t> column) const {
    return column && *column < fields_.size() ? fields_[*column] : std::string_view();
  }

  [[nodiscard]] TextPuzzle puzzle_in_fields(const Table& table, std::int64_t line) const {
    PuzzleFields fields{.givens = field(table.puzzle_column), .solution = field(table.solution_column)};
    for (const auto& [column, member] : table.other_columns) fields.*member = field(column);
    return parse_fields(line, fields);
  }

  void add(TextPuzzle&& puzzle, bool may_have_title = false) {
    finish_boards();
    settle_prose(may_have_title || nothing_yet());
    found_.push_back(std::move(puzzle));
  }

  // Makes errors of the lines that are a link alone, or with `any` of all that hold one.
  void settle_prose_links(bool any) {
    if (!nothing_yet() || prose_.size() > kMostTitleLines) return;
    for (const Prose& prose : prose_) {
      if (any ? prose.has_link : prose.is_link) found_.push_back(bad_line(prose.line, kUnreadableLink));
    }
    prose_.clear();
  }

  void settle_prose(bool may_be_title) {
    if (!may_be_title || prose_.size() > kMostTitleLines) {
      for (const Prose& prose : prose_) {
        found_.push_back(bad_line(
            prose.line, prose.is_link ? kUnreadableLink
                                      : "this is not a puzzle; start the line with # if it is a comment"));
      }
    }
    prose_.clear();
  }

  void end() {
    ended_ = true;
    close_open_row();
    if (xml_) xml_->finish();
    json_.finish();
    finish_beyond_json();
    finish_boards();
    if (std::ranges::all_of(prose_, &Prose::is_link)) settle_prose(false);
    if (nothing_yet()) give_up();
    settle_prose(false);
  }

  [[noreturn]] void give_up() {
    ended_ = true;
    if (control_bytes_ > 0) {
      throw Failure(
          "not_text",
          "this is neither a known kind of picture nor a text of puzzles; save a spreadsheet as CSV");
    }
    throw Failure(
        "no_puzzle",
        "found no puzzle; write 81 cells on a line, nine rows of nine, or a table with a \"puzzle\" column");
  }

  LineReader lines_;
  std::deque<TextPuzzle> found_;
  BoardGatherer boards_{found_};
  std::optional<XmlReader> xml_;
  JsonValues json_{[this](TextPuzzle puzzle) {
                     finish_beyond_json();
                     const bool spans_lines = puzzle.line != line_;
                     add(std::move(puzzle), spans_lines);
                   },
                   [this](const Line& line) { read_beyond_json(line); }};
  SavedGames saved_games_{[this](std::int64_t line) -> TextPuzzle& { return last_puzzle(line); },
                          [this](TextPuzzle puzzle) {
                            other_boards_.finish();
                            add(std::move(puzzle), true);
                          }};
  OtherBoards other_boards_{[this](TextPuzzle puzzle) { add(std::move(puzzle), true); },
                            [this](const Line& line) { read_free_line(line); }};
  std::vector<Prose> prose_;  // Lines that the next one will show to be a title or not.
  std::optional<Table> table_;
  std::vector<std::string> fields_;
  std::int64_t open_row_line_ = 0;  // Where a table's row began, while it is inside quotes.
  std::int64_t line_ = 0;
  std::int64_t index_ = 0;
  std::int64_t control_bytes_ = 0;
  bool has_classic_ = false;
  bool ended_ = false;
};

PuzzleReader::PuzzleReader(ByteSource source) : state_(std::make_unique<State>(std::move(source))) {}
PuzzleReader::~PuzzleReader() = default;

std::optional<TextPuzzle> PuzzleReader::next() {
  return state_->next();
}

}  // namespace sudokusnap
