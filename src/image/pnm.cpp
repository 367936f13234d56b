// PBM, PGM and PPM, as text (P1 to P3) and binary (P4 to P6).
#include <algorithm>
#include <charconv>
#include <vector>

#include "image/byte_order.hpp"
#include "image/formats.hpp"

namespace sudokusnap::image {
namespace {

constexpr std::string_view kSpace = " \t\r\n\v\f";
constexpr std::uint32_t kMaxLevel = 65535;

void skip_space_and_comments(std::string_view& rest) {
  while (true) {
    rest.remove_prefix(std::min(rest.find_first_not_of(kSpace), rest.size()));
    if (!rest.starts_with('#')) return;
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
  }
}

std::uint32_t take_number(std::string_view& rest, std::size_t max_digits = std::string_view::npos) {
  skip_space_and_comments(rest);
  if (rest.empty()) throw damaged("PNM", kCutShort);
  std::uint32_t value = 0;
  const auto [end, error] =
      std::from_chars(rest.data(), rest.data() + std::min(max_digits, rest.size()), value);
  if (error != std::errc()) throw damaged("PNM", "something else stands where a number should");
  rest.remove_prefix(end - rest.data());
  return value;
}

struct Header {
  bool text = false;
  bool bilevel = false;
  int channels = 1;
  cv::Size size;
  std::uint32_t white = 1;

  [[nodiscard]] std::size_t row_samples() const { return std::size_t{1} * size.width * channels; }
  // For text, the fewest that a row can take.
  [[nodiscard]] std::size_t row_bytes() const {
    if (text) return row_samples();
    return bilevel ? (row_samples() + 7) / 8 : row_samples() * (white > 255 ? 2 : 1);
  }
};

Header take_header(std::string_view& rest) {
  const int kind = rest[1] - '1';
  Header header{.text = kind < 3, .bilevel = kind % 3 == 0, .channels = kind % 3 == 2 ? 3 : 1};
  rest.remove_prefix(2);
  const std::uint32_t width = take_number(rest);
  header.size = checked_size("PNM", width, take_number(rest));
  if (!header.bilevel) header.white = take_number(rest);
  if (header.white == 0 || header.white > kMaxLevel) throw damaged("PNM", "its white level is out of range");
  if (rest.size() <= header.row_bytes() * header.size.height) throw damaged("PNM", kCutShort);
  rest.remove_prefix(1);
  return header;
}

// Fills `levels` with the next row's samples, scaled to 8 bits.
void take_row(std::string_view& rest, const Header& header, std::vector<std::uint8_t>& levels) {
  if (!header.text && header.white == 255) {
    std::copy_n(unsigned_data(rest), levels.size(), levels.begin());
  } else {
    const unsigned sample_bytes = header.white > 255 ? 2 : 1;
    const auto sample_at = [&](std::size_t i) -> std::uint32_t {
      if (header.text) return header.bilevel ? take_number(rest, 1) : take_number(rest);
      if (header.bilevel) return unsigned_data(rest)[i / 8] >> (7 - i % 8) & 1;
      return number_at(rest, i * sample_bytes, sample_bytes, ByteOrder::big);
    };
    for (std::size_t i = 0; i < levels.size(); ++i) {
      const std::uint32_t level =
          (std::min(sample_at(i), header.white) * 255 + header.white / 2) / header.white;
      levels[i] = header.bilevel ? 255 - level : level;  // In a bilevel picture, 1 is ink.
    }
  }
  if (!header.text) rest.remove_prefix(header.row_bytes());
}

}  // namespace

// A puzzle may be headed "P1", but its next word is then no width: it is one cell, or nine and more.
bool looks_like_pnm(std::string_view head) {
  constexpr std::size_t kMaxWidthDigits = 8;
  if (head.size() < 3 || head[0] != 'P' || head[1] < '1' || head[1] > '6') return false;
  if (head[2] != '#' && kSpace.find(head[2]) == std::string_view::npos) return false;
  head.remove_prefix(2);
  skip_space_and_comments(head);
  const std::string_view width = head.substr(0, head.find_first_of(kSpace));
  const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
  const bool spaced_row = width.size() == 1 && line.size() >= 2 * kSide - 1;
  return !width.empty() && width.size() <= kMaxWidthDigits && !spaced_row &&
         width.find_first_not_of("0123456789") == std::string_view::npos;
}

cv::Mat decode_pnm(std::string_view bytes) {
  if (!looks_like_pnm(bytes)) throw damaged("PNM", "its header makes no sense");
  const Header header = take_header(bytes);
  cv::Mat pixels(header.size, CV_8UC3);
  std::vector<std::uint8_t> levels(header.row_samples());
  const int step = header.channels / 3;  // From red to green and on to blue. Grey stays where it is.
  for (int row = 0; row < pixels.rows; ++row) {
    take_row(bytes, header, levels);
    auto* out = pixels.ptr<cv::Vec3b>(row);
    for (std::size_t i = 0; i < levels.size(); i += header.channels) {
      *out++ = {levels[i + 2 * step], levels[i + step], levels[i]};
    }
  }
  return pixels;
}

}  // namespace sudokusnap::image
