// PBM, PGM and PPM through libnetpbm.
#include <algorithm>
#include <csetjmp>
#include <cstddef>
#include <cstdio>
#include <mutex>
#include <opencv2/imgproc.hpp>

#include "base/shared_library.hpp"
#include "image/formats.hpp"
#include "image/silence.hpp"

// clang-format off: its macros would break the headers above.
#include <netpbm/pam.h>
// clang-format on

namespace sudokusnap::image {
namespace {

struct Netpbm {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_NETPBM, "PNM pictures", "use JPEG or PNG"};
  SUDOKUSNAP_IMPORT(library, pm_setjmpbufsave);
  SUDOKUSNAP_IMPORT(library, pm_setjmpbuf);
  SUDOKUSNAP_IMPORT(library, pnm_readpaminit);
  SUDOKUSNAP_IMPORT(library, pnm_readpamrow);
};

// libnetpbm reports an error by a jump, to one place for the whole process. `calls` must own nothing.
template <typename Calls>
void attempt(const Netpbm& lib, std::FILE* file, Calls calls) {
  static std::mutex only_one;
  const std::scoped_lock lock(only_one);
  std::jmp_buf here;
  static std::jmp_buf* before = nullptr;
  lib.pm_setjmpbufsave(&here, &before);
  if (setjmp(here) != 0) {
    lib.pm_setjmpbuf(before);
    throw damaged("PNM", std::feof(file) != 0 ? kCutShort : "its header or its pixels make no sense");
  }
  calls();
  lib.pm_setjmpbuf(before);
}

cv::Mat decode(const Netpbm& lib, std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      fmemopen(const_cast<char*>(bytes.data()), bytes.size(), "rb"), &std::fclose);
  if (!file) throw out_of_memory();
  pam header{};
  // As PAM_STRUCT_SIZE(tuple_type), which goes through a null pointer.
  constexpr int kHeaderBytes = offsetof(pam, tuple_type) + sizeof header.tuple_type;
  attempt(lib, file.get(), [&] { lib.pnm_readpaminit(file.get(), &header, kHeaderBytes); });
  const cv::Size size = checked_size("PNM", header.width, header.height);
  // No form has more than eight pixels to a byte.
  if (bytes.size() < size.area() / 8U) throw damaged("PNM", kCutShort);

  const auto depth = static_cast<int>(header.depth);
  std::vector<sample> samples(static_cast<std::size_t>(size.width) * depth);
  std::vector<tuple> row(size.width);
  for (std::size_t x = 0; x < row.size(); ++x) row[x] = &samples[x * depth];
  std::vector<std::uint8_t> levels(header.maxval + 1);
  for (sample level = 0; level < levels.size(); ++level)
    levels[level] = (level * 255 + header.maxval / 2) / header.maxval;

  cv::Mat pixels(size, CV_8UC(depth));
  for (int y = 0; y < size.height; ++y) {
    attempt(lib, file.get(), [&] { lib.pnm_readpamrow(&header, row.data()); });
    std::ranges::transform(samples, pixels.ptr(y),
                           [&](sample level) { return levels[std::min(level, header.maxval)]; });
  }
  cv::cvtColor(pixels, pixels, depth == 1 ? cv::COLOR_GRAY2BGR : cv::COLOR_RGB2BGR);
  return pixels;
}

}  // namespace

// A puzzle may be headed "P1", but its next word is then no width: it is one cell, or nine and more.
bool looks_like_pnm(std::string_view head) {
  constexpr std::string_view kSpace = " \t\r\n\v\f";
  constexpr std::size_t kMaxWidthDigits = 8;
  constexpr std::size_t kSpacedRowBytes = 17;
  if (head.size() < 3 || head[0] != 'P' || head[1] < '1' || head[1] > '6') return false;
  if (head[2] != '#' && kSpace.find(head[2]) == std::string_view::npos) return false;
  const auto skip_to = [&](std::size_t place) { head.remove_prefix(std::min(place, head.size())); };
  for (skip_to(head.find_first_not_of(kSpace, 2)); head.starts_with('#');) {
    skip_to(head.find_first_not_of(kSpace, head.find_first_of("\r\n")));
  }
  const std::string_view width = head.substr(0, head.find_first_of(kSpace));
  const bool spaced_row =
      width.size() == 1 && head.substr(0, head.find_first_of("\r\n")).size() >= kSpacedRowBytes;
  return !width.empty() && width.size() <= kMaxWidthDigits && !spaced_row &&
         width.find_first_not_of("0123456789") == std::string_view::npos;
}

cv::Mat decode_pnm(std::string_view bytes) {
  static const Netpbm lib;
  return silently([&] { return decode(lib, bytes); });
}

}  // namespace sudokusnap::image
