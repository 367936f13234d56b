// BMP, with the run-length and bit-field forms that editors write and small libraries leave out.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "image/byte_order.hpp"
#include "image/formats.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

// A file header of 14 bytes is followed by an information header, which begins with its own length.
constexpr unsigned kInfoOffset = 14;
constexpr unsigned kOs2InfoBytes = 12;
constexpr unsigned kFirstInfoWithAlphaBytes = 56;
constexpr std::array<unsigned, 7> kInfoBytes{kOs2InfoBytes, 40, 52, kFirstInfoWithAlphaBytes, 64, 108, 124};

enum Compression : std::uint32_t { kPlain = 0, kRuns8 = 1, kRuns4 = 2, kBitFields = 3, kAlphaBitFields = 6 };

using Masks = std::array<std::uint32_t, 4>;  // Blue, green, red, alpha.

struct Header {
  cv::Size size;
  bool top_down = false;
  unsigned bits = 0;  // For each pixel.
  std::uint32_t compression = kPlain;
  Masks masks{};
  std::array<cv::Vec3b, 256> palette{};
  std::string_view data;

  [[nodiscard]] int shown_row(int stored) const { return top_down ? stored : size.height - 1 - stored; }
};

Masks masks_of(std::string_view bytes, const Header& header, unsigned info_bytes) {
  if (header.compression == kPlain) {
    return header.bits == 16 ? Masks{0x1F, 0x3E0, 0x7C00, 0} : Masks{0xFF, 0xFF00, 0xFF0000, 0};
  }
  const bool alpha = header.compression == kAlphaBitFields || info_bytes >= kFirstInfoWithAlphaBytes;
  return {number_at(bytes, 62, 4), number_at(bytes, 58, 4), number_at(bytes, 54, 4),
          alpha ? number_at(bytes, 66, 4) : 0};
}

bool is_known_layout(const Header& header) {
  const unsigned bits = header.bits;
  if (header.compression == kRuns8) return bits == 8;
  if (header.compression == kRuns4) return bits == 4;
  if (header.compression == kPlain) return bits == 24 || (std::has_single_bit(bits) && bits <= 32);
  return (header.compression == kBitFields || header.compression == kAlphaBitFields) && bits >= 16 &&
         bits <= 32 && bits % 8 == 0;
}

Header read_header(std::string_view bytes) {
  const unsigned info_bytes = number_at(bytes, kInfoOffset, 4);
  if (bytes.size() < kInfoOffset + info_bytes) throw damaged("BMP", kCutShort);
  const bool os2 = info_bytes == kOs2InfoBytes;
  const std::int64_t width = static_cast<std::int32_t>(number_at(bytes, 18, os2 ? 2 : 4));
  const std::int64_t height =
      static_cast<std::int32_t>(os2 ? number_at(bytes, 20, 2) : number_at(bytes, 22, 4));

  Header header{.size = checked_size("BMP", width, std::abs(height)),
                .top_down = height < 0,
                .bits = number_at(bytes, os2 ? 24 : 28, 2),
                .compression = os2 ? kPlain : number_at(bytes, 30, 4),
                .data = bytes.substr(std::min<std::size_t>(number_at(bytes, 10, 4), bytes.size()))};
  if (!is_known_layout(header)) {
    throw Failure("unsupported", "This BMP's compression or kind of pixel cannot be read. Save it as PNG.");
  }
  header.masks = masks_of(bytes, header, info_bytes);
  for (unsigned i = 0; i < header.palette.size(); ++i) {
    const std::uint32_t colour = number_at(bytes, kInfoOffset + info_bytes + i * (os2 ? 3 : 4), 3);
    header.palette[i] = cv::Vec3b(colour & 0xFF, colour >> 8 & 0xFF, colour >> 16);
  }
  return header;
}

// The `index`th field of `bits` bits, counted from the high end of each byte.
unsigned packed_field(const std::uint8_t* bytes, std::size_t index, unsigned bits) {
  const std::size_t position = index * bits;
  return bytes[position / 8] >> (8 - bits - position % 8) & ((1U << bits) - 1);
}

std::uint8_t masked_level(std::uint32_t pixel, std::uint32_t mask) {
  if (mask == 0) return 0;
  return static_cast<std::uint8_t>(std::uint64_t{pixel & mask} * 255 / mask);
}

cv::Mat decode_rows(const Header& header) {
  const std::uint64_t used = (std::uint64_t{header.bits} * header.size.width + 7) / 8;
  const std::uint64_t stride = (used + 3) / 4 * 4;
  if (header.data.size() < stride * (header.size.height - 1) + used) throw damaged("BMP", kCutShort);

  const int channels = header.masks[3] != 0 ? 4 : 3;
  const unsigned pixel_bytes = header.bits / 8;
  bool any_visible = false;
  cv::Mat pixels(header.size, CV_8UC(channels));
  for (int row = 0; row < pixels.rows; ++row) {
    const std::string_view stored = header.data.substr(stride * row, used);
    std::uint8_t* out = pixels.ptr(header.shown_row(row));
    if (header.bits == 24 && header.compression == kPlain) {
      std::ranges::copy(stored, out);
      continue;
    }
    for (int x = 0; x < pixels.cols; ++x, out += channels) {
      if (header.bits <= 8) {
        std::ranges::copy(header.palette[packed_field(unsigned_data(stored), x, header.bits)].val, out);
        continue;
      }
      const std::uint32_t pixel = number_at(stored, x * pixel_bytes, pixel_bytes);
      for (int c = 0; c < channels; ++c) out[c] = masked_level(pixel, header.masks[c]);
      any_visible |= (pixel & header.masks[3]) != 0;
    }
  }
  if (channels == 3) return pixels;
  // Screenshot tools declare an alpha channel and leave it zero. Viewers show those as opaque.
  if (!any_visible) pixels.reshape(1, static_cast<int>(pixels.total())).col(3).setTo(255);
  return flatten(pixels);
}

// Pairs of bytes: a count and what to repeat, or 0 and a command.
cv::Mat decode_runs(const Header& header) {
  enum Command { kEndOfRow, kEndOfPicture, kSkip };
  std::string_view rest = header.data;
  const auto take = [&](std::size_t count) {
    if (rest.size() < count) throw damaged("BMP", kCutShort);
    const std::uint8_t* taken = unsigned_data(rest);
    rest.remove_prefix(count);
    return taken;
  };

  cv::Mat pixels(header.size, CV_8UC3, cv::Scalar(header.palette[0]));
  int x = 0;
  int row = 0;
  const auto put = [&](unsigned index) {
    if (x < pixels.cols) pixels.at<cv::Vec3b>(header.shown_row(row), x++) = header.palette[index];
  };
  while (row < pixels.rows) {
    const std::uint8_t* pair = take(2);
    if (pair[0] > 0) {
      for (unsigned i = 0; i < pair[0]; ++i) put(packed_field(&pair[1], i % (8 / header.bits), header.bits));
    } else if (pair[1] == kEndOfRow) {
      x = 0;
      ++row;
    } else if (pair[1] == kEndOfPicture) {
      break;
    } else if (pair[1] == kSkip) {
      const std::uint8_t* by = take(2);
      x = std::min(x + by[0], pixels.cols);
      row += by[1];
    } else {  // That many pixels follow as they are, padded to a whole pair.
      const std::uint8_t* indices = take((pair[1] * header.bits + 15) / 16 * 2);
      for (unsigned i = 0; i < pair[1]; ++i) put(packed_field(indices, i, header.bits));
    }
  }
  return pixels;
}

}  // namespace

bool looks_like_bmp(std::string_view head) {
  return head.starts_with("BM") && std::ranges::count(kInfoBytes, number_at(head, kInfoOffset, 4)) > 0;
}

cv::Mat decode_bmp(std::string_view bytes) {
  const Header header = read_header(bytes);
  return header.compression == kRuns8 || header.compression == kRuns4 ? decode_runs(header)
                                                                      : decode_rows(header);
}

}  // namespace sudokusnap::image
