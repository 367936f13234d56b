#include "image/orientation.hpp"

#include <array>
#include <opencv2/core.hpp>

#include "image/byte_order.hpp"

namespace sudokusnap::image {

Orientation Orientation::from_tag(unsigned value) {
  constexpr std::array<Orientation, 8> kByTag{{
      {},
      {.flip_x = true},
      {.flip_x = true, .flip_y = true},
      {.flip_y = true},
      {.transpose = true},
      {.transpose = true, .flip_x = true},
      {.transpose = true, .flip_x = true, .flip_y = true},
      {.transpose = true, .flip_y = true},
  }};
  return value >= 1 && value <= kByTag.size() ? kByTag[value - 1] : Orientation{};
}

// EXIF is a small TIFF file: a byte order, the offset of a directory, and there a count of 12-byte entries,
// each a tag, a type, a count and a value.
Orientation Orientation::from_exif(std::string_view block) {
  constexpr unsigned kOrientationTag = 0x0112;
  constexpr unsigned kLongType = 4;  // The standard asks for a short, but some editors write this.
  constexpr unsigned kEntryBytes = 12;

  if (block.starts_with(kExifPrefix)) block.remove_prefix(kExifPrefix.size());
  if (!block.starts_with("II") && !block.starts_with("MM")) return {};
  const ByteOrder order = block[0] == 'I' ? ByteOrder::little : ByteOrder::big;
  const std::uint64_t directory = number_at(block, 4, 4, order);
  const unsigned entries = number_at(block, directory, 2, order);
  for (unsigned i = 0; i < entries; ++i) {
    const std::uint64_t entry = directory + 2 + i * kEntryBytes;
    if (number_at(block, entry, 2, order) != kOrientationTag) continue;
    const unsigned width = number_at(block, entry + 2, 2, order) == kLongType ? 4 : 2;
    return from_tag(number_at(block, entry + 8, width, order));
  }
  return {};
}

cv::Size Orientation::shown_size(cv::Size stored) const {
  return transpose ? cv::Size(stored.height, stored.width) : stored;
}

cv::Mat Orientation::apply(const cv::Mat& stored) const {
  if (changes_nothing()) return stored;
  cv::Mat shown(shown_size(stored.size()), stored.type());
  place(stored, 0, shown);
  return shown;
}

void Orientation::place(const cv::Mat& rows, int first_row, cv::Mat& shown) const {
  const int stored_rows = transpose ? shown.cols : shown.rows;
  const bool from_far_end = transpose ? flip_x : flip_y;
  const int start = from_far_end ? stored_rows - first_row - rows.rows : first_row;
  const cv::Range span(start, start + rows.rows);
  cv::Mat target = transpose ? shown.colRange(span) : shown.rowRange(span);
  if (transpose) {
    cv::transpose(rows, target);
  } else {
    rows.copyTo(target);
  }
  if (flip_x || flip_y) cv::flip(target, target, flip_x && flip_y ? -1 : static_cast<int>(flip_x));
}

}  // namespace sudokusnap::image
