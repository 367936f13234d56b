// The lines of a text file or pipe, in constant memory, however the text was saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/decoder.hpp"

namespace sudokusnap {

inline constexpr std::size_t kMaxLineBytes = std::size_t{64} * 1024;
// Programs write a whole JSON or XML document on one line.
inline constexpr std::size_t kMaxDocumentBytes = std::size_t{16} << 20;

enum class LongLines { nowhere, in_documents };

struct Line {
  std::string_view text;  // Without its ending. Valid until the next line is read.
  std::int64_t number;    // From 1.
  bool too_long;          // Over its limit; `text` is then only its start.
};

// Lines end in LF, CRLF or CR, and come out as UTF-8 without byte order marks. A line from a pipe is given as
// soon as its ending arrives.
class LineReader {
 public:
  explicit LineReader(ByteSource source, LongLines long_lines = LongLines::nowhere)
      : decoder_(std::move(source)), long_lines_(long_lines) {}

  std::optional<Line> next();

  [[nodiscard]] const Decoder& decoder() const { return decoder_; }

 private:
  [[nodiscard]] std::size_t limit() const;
  bool refill();
  Line take(std::size_t length);

  Decoder decoder_;
  LongLines long_lines_;
  std::string buffer_;
  std::size_t begin_ = 0;  // Where the unread text starts.
  std::int64_t number_ = 0;
  bool after_carriage_return_ = false;
  bool in_long_line_ = false;
  bool ended_ = false;
};

// Without spaces, tabs and no-break spaces at either end.
std::string_view trim(std::string_view text);

}  // namespace sudokusnap
