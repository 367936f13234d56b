#include "board/text_lines.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace sudokusnap {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct Encoding {
  std::size_t unit_bytes = 1;
  bool big_endian = false;
};

// By the byte order mark, or else by the zero bytes of the first two letters.
Encoding detect_encoding(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
  if (head.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
  if (head.starts_with("\xFF\xFE")) return {2, false};
  if (head.starts_with("\xFE\xFF")) return {2, true};
  if (head.size() < 4) return {};
  if (head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0) return {2, false};
  if (head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0) return {2, true};
  return {};
}

void append_utf8(char32_t code, std::string& text) {
  constexpr std::array<char32_t, 4> kLeadBits{0, 0xC0, 0xE0, 0xF0};
  const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(kLeadBits[trailing] | code >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

// A ByteSource that gives another's text as UTF-8. It does not use iconv, whose UTF-16 support is a plug-in
// that small systems leave out.
class Utf8Source {
 public:
  explicit Utf8Source(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(char* buffer, std::size_t size) {
    if (!encoding_) {
      while (raw_.size() < 4 && read_raw()) continue;
      encoding_ = detect_encoding(raw_);
      decode();
    }
    while (text_.empty()) {
      if (ended_) return 0;
      if (encoding_->unit_bytes == 1) return source_(buffer, size);
      read_raw();
      decode();
    }
    const std::size_t count = text_.copy(buffer, size);
    text_.erase(0, count);
    return count;
  }

 private:
  bool read_raw() {
    std::array<char, 4096> block;
    const std::size_t count = source_(block.data(), block.size());
    raw_.append(block.data(), count);
    ended_ = count == 0;
    return !ended_;
  }

  [[nodiscard]] char32_t unit_at(std::size_t offset) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding_->unit_bytes; ++i) {
      const std::size_t byte = encoding_->big_endian ? i : encoding_->unit_bytes - 1 - i;
      unit = unit << 8 | static_cast<unsigned char>(raw_[offset + byte]);
    }
    return unit;
  }

  // Moves every whole character from raw_ to text_.
  void decode() {
    const std::size_t width = encoding_->unit_bytes;
    if (width == 1) return text_.swap(raw_);
    std::size_t at = 0;
    for (; at + width <= raw_.size(); at += width) {
      char32_t code = unit_at(at);
      if (width == 2 && (code & 0xFC00) == 0xD800) {
        if (at + 2 * width > raw_.size()) break;
        if ((unit_at(at + width) & 0xFC00) == 0xDC00) {
          at += width;
          code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
        }
      }
      const bool valid = code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
      append_utf8(valid ? code : U'\uFFFD', text_);
    }
    raw_.erase(0, at);
  }

  ByteSource source_;
  std::optional<Encoding> encoding_;
  std::string raw_;
  std::string text_;
  bool ended_ = false;
};

// Two memchr calls on a short window are many times quicker than find_first_of.
std::size_t find_line_end(std::string_view text) {
  constexpr std::size_t kWindowBytes = 256;
  for (std::size_t start = 0; start < text.size(); start += kWindowBytes) {
    const std::string_view window = text.substr(start, kWindowBytes);
    const std::size_t line_feed = window.find('\n');
    const std::size_t end = std::min(line_feed, window.substr(0, line_feed).find('\r'));
    if (end != std::string_view::npos) return start + end;
  }
  return std::string_view::npos;
}

}  // namespace

LineReader::LineReader(ByteSource source)
    : source_(Utf8Source(std::move(source))), buffer_(2 * kMaxLineBytes, '\0') {}

std::optional<Line> LineReader::next() {
  std::size_t searched = 0;
  while (true) {
    if (after_carriage_return_ && begin_ < end_) {
      if (buffer_[begin_] == '\n') ++begin_;
      after_carriage_return_ = false;
    }
    const std::string_view unread(buffer_.data() + begin_, end_ - begin_);
    const std::size_t found = find_line_end(unread.substr(searched));
    if (found != std::string_view::npos) {
      const std::size_t length = searched + found;
      after_carriage_return_ = unread[length] == '\r';
      if (std::exchange(in_long_line_, false)) {
        begin_ += length + 1;
        searched = 0;
        continue;
      }
      const Line line = take(length);
      ++begin_;
      return line;
    }
    if (in_long_line_) {
      begin_ = end_;
    } else if (unread.size() > kMaxLineBytes) {
      // Reported before its end is found, because it may have none.
      in_long_line_ = true;
      return take(unread.size());
    }
    searched = end_ - begin_;
    if (!refill()) return begin_ < end_ ? std::optional(take(end_ - begin_)) : std::nullopt;
  }
}

Line LineReader::take(std::size_t length) {
  std::string_view text(buffer_.data() + begin_, std::min(length, kMaxLineBytes));
  begin_ += length;
  // On any line, because files get joined with cat.
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  // DOS marked the end of a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  return {text, ++number_, length > kMaxLineBytes};
}

bool LineReader::refill() {
  if (ended_) return false;
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  const std::size_t count = source_(buffer_.data() + end_, buffer_.size() - end_);
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

std::string_view trim(std::string_view text) {
  constexpr std::array kSpaces{" "sv, "\t"sv, "\f"sv, "\u00A0"sv, "\u200B"sv};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

}  // namespace sudokusnap
