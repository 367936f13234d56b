// Puzzles written as text: lines, boards and tables, and other programs' files. See docs/puzzle-text.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "base/failure.hpp"
#include "board/verdict.hpp"
#include "text/csv.hpp"
#include "text/lines.hpp"

namespace sudokusnap {

// What keeps a puzzle that was read from getting a verdict: unknown rules, or an uncertain reading on record.
struct Doubt {
  std::string reason;
  std::string message;
  std::vector<Cell> cells;  // If there are any, a person's word on each of them settles it.
  double confidence = 1;
  bool ends_with_one_solution = false;  // The known rules may be all that there are.
  bool ends_with_users_rules = false;   // They may be once the user has added some.
};

// A puzzle, or the text that should have been one.
struct TextPuzzle {
  std::int64_t line = 0;   // Where it starts, from 1.
  std::int64_t index = 0;  // Its place in the list, from 1. Bad lines count.
  Grid givens{};
  std::optional<Grid> entries;  // From a saved game.
  std::vector<Note> notes;      // Some may lie under a large digit.
  std::vector<Cell> unchecked;  // From a record: the cells whose entries could not be read.
  std::string source;           // From a record: where it was first read, as "book.pdf#page=3#index=2".
  Rules rules;
  std::optional<Doubt> doubt;
  // "bad_line", "spreadsheet_number", "line_too_long" or "unsupported_variant", with a message that names the
  // line.
  std::optional<Failure> error;
  // From a table's solution column, as written: it may be incomplete or break the rules.
  std::optional<Grid> solution;
  // Why that column could not be read. The puzzle itself is still good.
  std::optional<Failure> solution_error;
};

// Makes the verdict `uncertain`, unless the puzzle has no doubt or that is at an end. A person has vouched
// for the cells in `settled`.
void keep_doubt(const TextPuzzle& puzzle, std::span<const Cell> settled, bool has_users_rules,
                Verdict& verdict);

// Streams the puzzles of a text in constant memory.
class PuzzleReader {
 public:
  explicit PuzzleReader(ByteSource source);
  ~PuzzleReader();

  // Nothing at the end. Throws a Failure for what ends the whole input: "not_text" for binary data,
  // "no_puzzle" for an empty file or a text with nothing like a puzzle in it, and "unreadable".
  std::optional<TextPuzzle> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

// One grid in one field of a table or in one argument: its cells, with or without spaces and rules between
// them. Throws Failure("bad_line") or Failure("spreadsheet_number"); the caller says where the text is.
Grid parse_grid_field(std::string_view text);

// A whole puzzle as an argument, or its error: cells, a link or another program's code. Nothing for text that
// is more likely a file's name.
std::optional<TextPuzzle> parse_argument(std::string_view text);

}  // namespace sudokusnap
