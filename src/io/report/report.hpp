// Records, and the text, line, JSON and CSV forms in which they are printed.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/escape.hpp"
#include "base/failure.hpp"
#include "base/json_object.hpp"
#include "base/timings.hpp"
#include "base/words.hpp"
#include "board/verdict.hpp"

namespace sudokusnap {

using Corners = std::array<std::array<float, 2>, 4>;

inline constexpr int kConfidencePlaces = 4;

struct KeptReading;  // The pipeline's.

// One puzzle, or one input that failed.
struct Record {
  std::string input;
  std::optional<std::int64_t> page;
  std::optional<std::int64_t> line;
  std::optional<std::int64_t> index;
  Verdict verdict;
  bool has_grid = false;  // Without one, only the verdict's status, reason and message mean anything.
  std::optional<std::array<int, 2>> size;
  std::optional<Corners> corners;
  std::string output;
  std::optional<Timings> timings;
  std::string source;          // Of a puzzle that was read back from a record: where that one was from.
  bool mistakes_only = false;  // See withhold_solution().
  std::shared_ptr<const KeptReading> kept;  // Only where asked for, to revise the verdict from.
};

// Takes out of the record all that tells a digit of the solution, so that no format can.
void withhold_solution(Record& record);

// Turns the record into an `error`. A grid that was read stays in it; a solution does not.
void fail(Record& record, const Failure& failure);
Record error_record(std::string input, const Failure& failure);

// "book.pdf page 3 #2" or "list.txt:7", safe for a terminal.
std::string place_of(const Record& record);
// "book.pdf#page=3#index=2". A record that was read back keeps that of the first reading.
std::string source_of(const Record& record);

// As records write them: a grid with '#' outside a samurai's cells; a letter for each cell's region, or
// nothing for the usual boxes; and "12:r1c1 r1c2;7:r1c3".
void append_grid(std::string& out, const Grid& grid, const Rules& rules);
std::string regions_text(const Rules& rules);
std::string cages_text(const Rules& rules);
// Such a grid, with `ending` after each row.
std::string rows_of(const Grid& grid, const Rules& rules, char ending);

// The cells whose digits the solution chose, or with `sums` the first cells of such cages. They must be kept
// from a player who wants no digit given away.
std::vector<Cell> repaired_cells(const Verdict& verdict, bool sums);

inline constexpr std::size_t kTerminalColumns = 80;

// Appends whole lines that fit a terminal: the text after `lead`, with the later lines indented as far as
// that reaches.
void append_paragraph(std::string& out, std::string_view text, std::string_view lead = "");

struct TextStyle {
  bool colour = false;
  bool mistakes_only = false;  // Give away no digit.
  bool lists_rules = true;     // Each cage and constraint, beneath the board.
};

// Each of these appends whole lines.
void append_board(std::string& out, const Record& record, const TextStyle& style);
void append_row(std::string& out, const Record& record, const TextStyle& style);
void append_line(std::string& out, const Record& record);
void append_json(std::string& out, const Record& record);

// A whole line, and its heading without a line's end. `more` is what `explain` adds, with a comma before each
// field. Newer columns stand after that, so that every column keeps its place.
void append_csv(std::string& out, const Record& record, std::string_view more = "");
std::string csv_columns(const Record& record, std::string_view more = "");

// The puzzle itself, for other programs. What is in doubt stays out, since these cannot mark it.
// They throw Failure("wrong_format") for any but a classic 9×9, or from a link only for a samurai.
void append_sdm(std::string& out, const Record& record);
void append_sdk(std::string& out, const Record& record);
void append_link(std::string& out, const Record& record);

std::string fpuzzles_link(const Grid& givens, const Rules& rules);

}  // namespace sudokusnap
