// Turning stored pixels the way a viewer shows them.
#pragma once

#include <opencv2/core/mat.hpp>
#include <string_view>

namespace sudokusnap::image {

// What to do to the stored pixels: transpose first, then flip.
struct Orientation {
  bool transpose = false;
  bool flip_x = false;
  bool flip_y = false;

  // From the tag that TIFF and EXIF share. Values outside 1 to 8 change nothing.
  static Orientation from_tag(unsigned value);
  // From an EXIF block, with or without its "Exif" prefix. A damaged block changes nothing.
  static Orientation from_exif(std::string_view block);

  [[nodiscard]] bool changes_nothing() const { return !transpose && !flip_x && !flip_y; }
  [[nodiscard]] cv::Size shown_size(cv::Size stored) const;
  [[nodiscard]] cv::Mat apply(const cv::Mat& stored) const;
  // Puts the stored rows that begin at `first_row` in their place, so that a decoder can turn a picture
  // without holding it twice.
  void place(const cv::Mat& rows, int first_row, cv::Mat& shown) const;
};

inline constexpr std::string_view kExifPrefix{"Exif\0\0", 6};

}  // namespace sudokusnap::image
