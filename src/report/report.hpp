// Records, and the text, line, JSON and CSV forms in which they are printed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/verdict.hpp"
#include "logic/logic.hpp"
#include "report/json_object.hpp"
#include "support/escape.hpp"

namespace sudokusnap {

// Milliseconds by stage, in the order in which the stages first ran.
using Timings = std::vector<std::pair<std::string, double>>;
using Corners = std::array<std::array<float, 2>, 4>;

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
};

// Turns the record into an `error`. A grid that was read stays in it; a solution does not.
void fail(Record& record, const Failure& failure);
Record error_record(std::string input, const Failure& failure);

// Every large digit, given or entered.
Grid digits_of(const Record& record);

// "book.pdf page 3 #2" or "list.txt:7", safe for a terminal.
std::string place_of(const Record& record);

std::vector<Cell> mistaken_cells(const Verdict& verdict);

// "decode 12.1 ms, locate 8.0 ms".
std::string describe(const Timings& timings);

// "7", or "empty" for 0.
std::string digit_name(int digit);

// "r1c2 r3c4".
std::string cell_names(std::span<const Cell> cells);

// "1 picture", "2 pictures".
std::string counted(std::int64_t count, std::string_view noun);

// How many records had each status.
class Tally {
 public:
  void add(Status status) { ++counts_[static_cast<std::size_t>(status)]; }
  void add(const Tally& other);

  [[nodiscard]] std::int64_t total() const;
  // The lowest code that is not 0, if any record has one.
  [[nodiscard]] int exit_code() const;
  // "12 results: 11 solved, 1 no_grid".
  [[nodiscard]] std::string summary() const;

 private:
  std::array<std::int64_t, 6> counts_{};
};

struct TextStyle {
  bool colour = false;
  bool mistakes_only = false;  // Give away no digit.
};

// Each of these appends whole lines.
void append_board(std::string& out, const Record& record, const TextStyle& style);
void append_row(std::string& out, const Record& record, const TextStyle& style);
void append_line(std::string& out, const Record& record);
void append_csv_header(std::string& out, bool with_timings);
void append_csv(std::string& out, const Record& record, bool with_timings);
void append_json(std::string& out, const Record& record);

// For records that add fields of their own.
void add_record_fields(JsonObject& object, const Record& record);

// A puzzle that is not solved has no explanation.
void append_steps_json(std::string& out, const Record& record, const std::optional<Explanation>& explanation);
void append_steps_text(std::string& out, const Record& record, const Explanation& explanation,
                       const TextStyle& style);

}  // namespace sudokusnap
