// Tables as programs and spreadsheets save them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"

namespace sudokusnap {

// Splits one row, reusing the storage of `fields`. Fields lose their quotes and the spaces around them.
// False when the text ends inside quotes.
bool split_csv(std::string_view text, char delimiter, std::vector<std::string>& fields);

// Puts together a row whose quoted fields span lines.
class CsvRowJoiner {
 public:
  explicit CsvRowJoiner(char delimiter) : delimiter_(delimiter) {}

  // Whether the line ends a row, which is then in `fields`.
  bool add(std::string_view line, std::vector<std::string>& fields);
  // Ends a row whose quote was never closed.
  void close(std::vector<std::string>& fields);

  [[nodiscard]] bool is_open() const { return !so_far_.empty(); }
  [[nodiscard]] std::size_t size() const { return so_far_.size(); }

 private:
  char delimiter_;
  std::string so_far_;
};

// An empty row, a row of empty fields, or a `#` comment with nothing beside it.
bool is_blank_row(const std::vector<std::string>& fields);

struct CsvHeader {
  char delimiter = ',';
  std::vector<std::string> names;  // In lower case.

  // The place of the first of these lower-case names that the table has.
  [[nodiscard]] std::optional<std::size_t> column(std::initializer_list<std::string_view> any_of) const;
};

// The line as a header, if a comma, semicolon, tab or bar splits it into names that include one of these.
std::optional<CsvHeader> parse_csv_header(std::string_view line,
                                          std::initializer_list<std::string_view> any_of);

struct CsvRow {
  std::int64_t line;
  std::vector<std::string> fields;  // At least as many as the header has names.
};

// The rows under a header. Titles above it, blank rows and repeats of the header are passed over, and a
// quoted field may span lines.
class CsvReader {
 public:
  // The header is the first line that names `key_column` (in lower case). Throws Failure("no_header").
  CsvReader(ByteSource source, std::string_view key_column);

  [[nodiscard]] const CsvHeader& header() const { return header_; }

  [[nodiscard]] const Decoder& decoder() const { return lines_.decoder(); }
  // Throws Failure("bad_line") for a quote left open and Failure("line_too_long"), naming the line.
  std::optional<CsvRow> next();

 private:
  LineReader lines_;
  CsvHeader header_;
};

}  // namespace sudokusnap
