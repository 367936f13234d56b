// Decides what each line means from the lines around it.
#include "puzzle_text/puzzle_text.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <utility>
#include <vector>

#include "puzzle_text/boards.hpp"
#include "puzzle_text/cells.hpp"

namespace sudokusnap {
namespace {

using puzzle_text::bad_line;
using puzzle_text::LineKind;
using puzzle_text::parse_line;

// Above the first puzzle or above a board, this many lines of prose are a title. More are bad lines.
constexpr std::size_t kMostTitleLines = 5;
// A text that has shown nothing like a puzzle after this many lines of prose is some other kind of file.
constexpr std::size_t kMostLinesBeforeAPuzzle = 1000;
// Random bytes reach this within 300; a text with a damaged first line does not.
constexpr std::int64_t kMostControlBytesBeforeAPuzzle = 32;

bool is_control(char c) {
  return static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\f' && c != '\x1B';
}

// Nearly every line of a long list is 81 digits and dots. Unlike parse_grid's table, this loop vectorises.
bool read_plain_puzzle(std::string_view text, Grid& givens) {
  if (text.size() != kClassicCells) return false;
  std::memcpy(givens.begin(), text.data(), kClassicCells);
  Digit largest = 0;
  for (Digit& cell : givens) {
    cell = static_cast<Digit>((cell - '0') * (cell != '.'));
    largest = std::max(largest, cell);
  }
  return largest <= kClassicSide;
}

struct Table {
  char delimiter;
  std::size_t puzzle_column;
  std::optional<std::size_t> solution_column;
  CsvRowJoiner joiner{delimiter};
  bool has_rows = false;  // Until it has, its header may be only a title that says "Puzzle".
};

std::optional<Table> table_under(std::string_view line) {
  const std::initializer_list<std::string_view> puzzle_names{"quizzes", "puzzle", "puzzles", "quiz",
                                                             "question"};
  const std::optional<CsvHeader> header = parse_csv_header(line, puzzle_names);
  const std::optional<std::size_t> column = header ? header->column(puzzle_names) : std::nullopt;
  // A comment is no header, but "#" may name a column.
  if (!header || !column || (header->names.front().starts_with('#') && header->names.front() != "#")) {
    return std::nullopt;
  }
  return Table{header->delimiter, *column, header->column({"solutions", "solution", "answer"})};
}

}  // namespace

class PuzzleReader::State {
 public:
  explicit State(ByteSource source) : lines_(std::move(source)) {}

  std::optional<TextPuzzle> next() {
    while (found_.empty() && !ended_) {
      const std::optional<Line> line = lines_.next();
      if (!line) {
        end();
        break;
      }
      if (Grid givens; index_ > 0 && prose_.empty() && boards_.empty() && !is_row_open() &&
                       read_plain_puzzle(line->text, givens)) {
        return TextPuzzle{.line = line->number, .index = ++index_, .givens = givens};
      }
      read(*line);
    }
    if (found_.empty()) return std::nullopt;
    TextPuzzle puzzle = std::move(found_.front());
    found_.pop_front();
    puzzle.index = ++index_;
    return puzzle;
  }

 private:
  [[nodiscard]] bool nothing_yet() const { return index_ == 0 && found_.empty() && boards_.empty(); }

  [[nodiscard]] bool is_row_open() const { return table_ && table_->joiner.is_open(); }

  void read(const Line& line) {
    if (nothing_yet()) {
      control_bytes_ += std::ranges::count_if(line.text, is_control);
      if (control_bytes_ > kMostControlBytesBeforeAPuzzle || prose_.size() > kMostLinesBeforeAPuzzle)
        give_up();
    }
    if (line.too_long) {
      close_open_row();
      add(bad_line(line.number, "it is longer than 64 KiB; put one puzzle on each line", "line_too_long"));
    } else if (!table_ || !read_table_row(*table_, line)) {
      read_free_line(line);
    }
  }

  void read_free_line(const Line& line) {
    TextPuzzle puzzle;
    puzzle_text::ParsedLine parsed = parse_line(line, puzzle);
    if ((parsed.kind == LineKind::prose || parsed.kind == LineKind::decoration) && start_table(line)) return;
    switch (parsed.kind) {
      case LineKind::decoration:
        break;
      case LineKind::blank:
        boards_.end_paragraph();
        break;
      case LineKind::puzzle:
        add(std::move(puzzle));
        break;
      case LineKind::prose:
        if (boards_.within_board()) return add_row(std::move(parsed));
        finish_boards();
        prose_.push_back(line.number);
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
  void add_row(puzzle_text::ParsedLine row) {
    if (!boards_.empty()) settle_prose(true);
    boards_.add(std::move(row));
  }

  void finish_boards() {
    if (boards_.empty()) return;
    settle_prose(index_ == 0 && found_.empty());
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
      const bool stands_alone = puzzle_text::parse_classic(field(table.puzzle_column)).has_value();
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
      if (kind == LineKind::decoration) return true;
      if (kind == LineKind::puzzle && fields_.size() == 1) return false;
      if (!table.has_rows && (kind == LineKind::row || kind == LineKind::sheet_row)) {
        if (is_blank_row(fields_) && table.solution_column) return true;
        table_.reset();
        return false;
      }
    }
    if (line.text.starts_with("# ")) return true;
    table.has_rows = true;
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
    return puzzle_text::parse_fields(line, field(table.puzzle_column), field(table.solution_column));
  }

  void add(TextPuzzle puzzle) {
    finish_boards();
    settle_prose(nothing_yet());
    found_.push_back(std::move(puzzle));
  }

  void settle_prose(bool may_be_title) {
    if (!may_be_title || prose_.size() > kMostTitleLines) {
      for (const std::int64_t line : prose_) {
        found_.push_back(bad_line(line, "this is not a puzzle; start the line with # if it is a comment"));
      }
    }
    prose_.clear();
  }

  void end() {
    ended_ = true;
    close_open_row();
    finish_boards();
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
  puzzle_text::BoardGatherer boards_{found_};
  std::vector<std::int64_t> prose_;  // Lines that the next one will show to be a title or not.
  std::optional<Table> table_;
  std::vector<std::string> fields_;
  std::int64_t open_row_line_ = 0;  // Where a table's row began, while it is inside quotes.
  std::int64_t index_ = 0;
  std::int64_t control_bytes_ = 0;
  bool ended_ = false;
};

PuzzleReader::PuzzleReader(ByteSource source) : state_(std::make_unique<State>(std::move(source))) {}
PuzzleReader::PuzzleReader(PuzzleReader&&) noexcept = default;
PuzzleReader& PuzzleReader::operator=(PuzzleReader&&) noexcept = default;
PuzzleReader::~PuzzleReader() = default;

std::optional<TextPuzzle> PuzzleReader::next() {
  return state_->next();
}

}  // namespace sudokusnap
