#include "text/lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sudokusnap {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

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

std::optional<Line> LineReader::next() {
  std::size_t searched = 0;
  while (true) {
    if (after_carriage_return_ && begin_ < buffer_.size()) {
      if (buffer_[begin_] == '\n') ++begin_;
      after_carriage_return_ = false;
    }
    const std::string_view unread(buffer_.data() + begin_, buffer_.size() - begin_);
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
      begin_ = buffer_.size();
    } else if (unread.size() > kMaxLineBytes && unread.size() > limit()) {
      // Reported before its end is found, because it may have none.
      in_long_line_ = true;
      return take(unread.size());
    }
    searched = buffer_.size() - begin_;
    if (!refill())
      return begin_ < buffer_.size() ? std::optional(take(buffer_.size() - begin_)) : std::nullopt;
  }
}

// Of the line that the unread text starts with.
std::size_t LineReader::limit() const {
  const std::size_t start = buffer_.find_first_not_of(" \t\xEF\xBB\xBF", begin_);
  const bool is_document = start - begin_ < kMaxLineBytes && start != std::string::npos &&
                           "{[<"sv.find(buffer_[start]) != std::string_view::npos;
  return long_lines_ == LongLines::in_documents && is_document ? kMaxDocumentBytes : kMaxLineBytes;
}

Line LineReader::take(std::size_t length) {
  const bool too_long = length > kMaxLineBytes && length > limit();
  std::string_view text(buffer_.data() + begin_, too_long ? kMaxLineBytes : length);
  begin_ += length;
  // On any line, because files get joined with cat.
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  // DOS marked the end of a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  return {text, ++number_, too_long};
}

bool LineReader::refill() {
  if (ended_) return false;
  buffer_.erase(0, std::exchange(begin_, 0));
  const std::size_t before = buffer_.size();
  ended_ = !decoder_.read(buffer_);
  return !ended_ || buffer_.size() > before;
}

std::string_view trim(std::string_view text) {
  const auto is_visible_ascii = [](char c) { return c > ' ' && c <= '~'; };
  if (text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back()))) return text;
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
