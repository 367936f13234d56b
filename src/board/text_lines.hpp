// The lines of a text file or pipe, in constant memory, however the text was saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sudokusnap {

// Stores up to `size` bytes and says how many; 0 is the end. Throws Failure("unreadable").
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

ByteSource bytes_in_memory(std::string bytes);
ByteSource bytes_in_file(const std::filesystem::path& path);
// `head` is what the caller already took from the descriptor to tell its kind. The caller closes it.
ByteSource bytes_from_descriptor(int descriptor, std::string head = {});

inline constexpr std::size_t kMaxLineBytes = std::size_t{64} * 1024;

struct Line {
  std::string_view text;  // Without its ending. Valid until the next line is read.
  std::int64_t number;    // From 1.
  bool too_long;          // Over kMaxLineBytes; `text` is then only its start.
};

// Lines end in LF, CRLF or CR. UTF-16 and UTF-32 come out as UTF-8 and byte order marks are dropped; other
// bytes pass unchanged. A line from a pipe is given as soon as its ending arrives.
class LineReader {
 public:
  explicit LineReader(ByteSource source);

  std::optional<Line> next();

 private:
  bool refill();
  Line take(std::size_t length);

  ByteSource source_;
  std::string buffer_;
  std::size_t begin_ = 0;  // The unread text is buffer_[begin_, end_).
  std::size_t end_ = 0;
  std::int64_t number_ = 0;
  bool after_carriage_return_ = false;
  bool in_long_line_ = false;
  bool ended_ = false;
};

// Without spaces, tabs and no-break spaces at either end.
std::string_view trim(std::string_view text);

}  // namespace sudokusnap
