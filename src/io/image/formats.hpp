// What the readers of the single formats offer, and what they share.
#pragma once

#include <cstdint>
#include <memory>
#include <opencv2/core.hpp>
#include <string>
#include <string_view>

#include "base/failure.hpp"
#include "image/image.hpp"

namespace sudokusnap::image {

// In the metadata of what is written. files/output_gate.cpp knows our files by it.
inline constexpr std::string_view kSoftware = "sudokusnap";

// A whole file, shared by a document and its pages.
using Bytes = std::shared_ptr<const std::string>;

Document open_jpeg(const Bytes& bytes);
cv::Mat decode_png(std::string_view bytes);
cv::Mat decode_bmp(std::string_view bytes);
cv::Mat decode_pnm(std::string_view bytes);
cv::Mat decode_heif(std::string_view bytes);
Document open_tiff(const Bytes& bytes);
Document open_pdf(const Bytes& bytes);

struct VipsFormat {
  const char* name;
  const char* loader;
  const char* decoder = "a libvips with all its modules";  // What to install, if it cannot be decoded.
};

// `page` counts from 0.
cv::Mat decode_with_vips(const VipsFormat& format, std::string_view bytes, int page = 0);

// Continuous 8-bit BGRA to BGR, in the same memory. The backdrop is white, except behind light strokes on
// a clear ground, which were drawn for a dark page and would vanish.
cv::Mat flatten(cv::Mat bgra);

bool looks_like_bmp(std::string_view head);
bool looks_like_pnm(std::string_view head);

inline constexpr const char* kVideo = "This is a video.";
// What a file of a known kind that cannot be read is, and what to do about it. Null for any other.
const char* remedy_for_other_format(std::string_view head);

std::string encode_jpeg(const cv::Mat& pixels);
std::string encode_png(const cv::Mat& pixels);
std::string encode_webp(const cv::Mat& pixels);

inline constexpr std::int64_t kMaxPixels = 256'000'000;
inline constexpr int kMaxPages = 2000;

// The size that a header claims, once it is known to be within the limit.
cv::Size checked_size(std::string_view format, std::int64_t width, std::int64_t height);
void check_page_count(std::int64_t pages);

inline constexpr std::string_view kCutShort = "it is cut short";
Failure damaged(std::string_view format, std::string_view detail);
Failure unwritable(std::string_view format, std::string_view detail);
Failure out_of_memory();

// Runs a decoder, and reports a refused allocation as a Failure.
template <typename Work>
auto within_memory(Work&& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw out_of_memory();
  } catch (const cv::Exception& error) {
    if (error.code == cv::Error::StsNoMem) throw out_of_memory();
    throw;
  }
}

inline const std::uint8_t* unsigned_data(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

}  // namespace sudokusnap::image
