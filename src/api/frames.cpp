#include "api/frames.hpp"

#include <algorithm>
#include <cctype>

namespace sudokusnap {
namespace {

// Room for comments.
constexpr std::size_t kLongestHeader = 4096;
// As for any file.
constexpr std::int64_t kLargestFrame = std::int64_t{512} << 20;
constexpr std::int64_t kLargestByte = 255;

Failure bad_frame(const char* reason, std::int64_t number, const std::string& problem) {
  return {reason, "Frame " + std::to_string(number) + " " + problem +
                      ". Make the stream with: ffmpeg -i VIDEO -f image2pipe -c:v ppm -"};
}

std::optional<char> take_byte(const ByteSource& source, std::string& frame) {
  char byte = 0;
  if (frame.size() >= kLongestHeader || source(&byte, 1) == 0) return std::nullopt;
  frame += byte;
  return byte;
}

// Also takes the space and comments before it, and the one space after it.
std::int64_t take_number(const ByteSource& source, std::string& frame, std::int64_t frame_number) {
  std::optional<std::int64_t> number;
  bool in_comment = false;
  while (const std::optional<char> byte = take_byte(source, frame)) {
    in_comment = *byte == '#' || (in_comment && *byte != '\n' && *byte != '\r');
    if (in_comment) continue;
    if (*byte >= '0' && *byte <= '9') {
      number = std::min(number.value_or(0) * 10 + (*byte - '0'), kLargestFrame + 1);
    } else if (std::isspace(static_cast<unsigned char>(*byte)) == 0) {
      break;
    } else if (number) {
      return *number;
    }
  }
  throw bad_frame("corrupt", frame_number, "has a damaged header");
}

}  // namespace

std::optional<std::string> read_frame(const ByteSource& source, std::int64_t number) {
  std::string frame;
  std::optional<char> first = take_byte(source, frame);
  while (first && std::isspace(static_cast<unsigned char>(*first)) != 0) {
    frame.clear();
    first = take_byte(source, frame);
  }
  if (!first && number > 1) return std::nullopt;
  take_byte(source, frame);
  if (frame != "P6" && frame != "P5") throw bad_frame("unsupported", number, "is not a binary PPM picture");

  std::int64_t size = frame == "P6" ? 3 : 1;
  for (int side = 0; side < 2; ++side)
    size = std::min(size * take_number(source, frame, number), kLargestFrame + 1);
  if (take_number(source, frame, number) > kLargestByte) size *= 2;
  if (size > kLargestFrame) throw bad_frame("too_large", number, "is over the limit of 512 MiB");
  const std::size_t end = frame.size() + size;
  for (std::size_t filled = frame.size(); filled < end;) {
    // Memory follows the bytes that have come, whatever the header claims.
    if (filled == frame.size()) frame.resize(std::min(end, 8 * filled));
    const std::size_t count = source(&frame[filled], frame.size() - filled);
    if (count == 0) throw bad_frame("corrupt", number, "is cut short");
    filled += count;
  }
  return frame;
}

}  // namespace sudokusnap
