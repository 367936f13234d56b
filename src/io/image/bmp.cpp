// BMP through GdkPixbuf, which unlike the smaller libraries reads the run-length and bit-field forms.
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <opencv2/imgproc.hpp>

#include "base/shared_library.hpp"
#include "image/byte_order.hpp"
#include "image/formats.hpp"
#include "image/silence.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

// A file header of 14 bytes is followed by an information header, which begins with its own length.
constexpr unsigned kInfoOffset = 14;
constexpr std::size_t kHeightOffset = 22;
constexpr unsigned kOs2InfoBytes = 12;
constexpr std::array<unsigned, 7> kInfoBytes{kOs2InfoBytes, 40, 52, 56, 64, 108, 124};

struct Pixbuf {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_GDK_PIXBUF, "BMP pictures", "use JPEG or PNG"};
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_loader_new_with_type);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_loader_write);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_loader_close);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_loader_get_pixbuf);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_get_width);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_get_height);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_get_n_channels);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_get_rowstride);
  SUDOKUSNAP_IMPORT(library, gdk_pixbuf_get_pixels);
  SUDOKUSNAP_IMPORT(library, g_object_unref);
};

// GdkPixbuf takes memory for any size, and fills in what a short file lacks without a word.
void check_header(std::string_view bytes) {
  const bool os2 = number_at(bytes, kInfoOffset, 4) == kOs2InfoBytes;
  const auto side = [&](int axis) -> std::int64_t {
    return static_cast<std::int32_t>(os2 ? number_at(bytes, 18 + 2 * axis, 2)
                                         : number_at(bytes, 18 + 4 * axis, 4));
  };
  const cv::Size size = checked_size("BMP", side(0), std::abs(side(1)));
  const std::uint32_t compression = os2 ? 0 : number_at(bytes, 30, 4);
  const std::uint64_t row_bits = std::uint64_t{number_at(bytes, os2 ? 24 : 28, 2)} * size.width;
  const std::uint64_t pixel_bytes = compression == 1 || compression == 2
                                        ? number_at(bytes, 34, 4)
                                        : (row_bits + 31) / 32 * 4 * (size.height - 1) + (row_bits + 7) / 8;
  if (bytes.size() < number_at(bytes, 10, 4) + pixel_bytes) throw damaged("BMP", kCutShort);
}

cv::Mat decode(const Pixbuf& lib, std::string_view bytes) {
  const std::unique_ptr<GdkPixbufLoader, void (*)(void*)> loader(
      lib.gdk_pixbuf_loader_new_with_type("bmp", nullptr), lib.g_object_unref);
  if (!loader)
    throw Failure("missing_dependency", "GdkPixbuf has no BMP loader. Install it, or use JPEG or PNG.");
  const bool written =
      lib.gdk_pixbuf_loader_write(loader.get(), unsigned_data(bytes), bytes.size(), nullptr) != 0;
  lib.gdk_pixbuf_loader_close(loader.get(), nullptr);
  const GdkPixbuf* decoded = lib.gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!written || decoded == nullptr) throw damaged("BMP", "its header or its pixels make no sense");

  const cv::Mat rgb(lib.gdk_pixbuf_get_height(decoded), lib.gdk_pixbuf_get_width(decoded),
                    CV_8UC(lib.gdk_pixbuf_get_n_channels(decoded)), lib.gdk_pixbuf_get_pixels(decoded),
                    lib.gdk_pixbuf_get_rowstride(decoded));
  // Screenshot tools declare an alpha channel and leave it zero. Viewers show those as opaque.
  const bool has_alpha = cv::sum(rgb)[3] > 0;
  cv::Mat pixels;
  cv::cvtColor(rgb, pixels, has_alpha ? cv::COLOR_RGBA2BGRA : cv::COLOR_RGB2BGR);
  return has_alpha ? flatten(pixels) : pixels;
}

}  // namespace

bool looks_like_bmp(std::string_view head) {
  return head.starts_with("BM") && std::ranges::count(kInfoBytes, number_at(head, kInfoOffset, 4)) > 0;
}

cv::Mat decode_bmp(std::string_view bytes) {
  static const Pixbuf lib;
  check_header(bytes);
  const auto height = static_cast<std::int32_t>(number_at(bytes, kHeightOffset, 4));
  const std::uint32_t compression = number_at(bytes, 30, 4);
  if (number_at(bytes, kInfoOffset, 4) == kOs2InfoBytes || height > 0 ||
      (compression != 1 && compression != 2)) {
    return silently([&] { return decode(lib, bytes); });
  }
  // GdkPixbuf takes runs only from the bottom up.
  std::string upturned(bytes);
  for (int byte = 0; byte < 4; ++byte)
    upturned[kHeightOffset + byte] = static_cast<char>(-height >> (8 * byte));
  cv::Mat pixels = silently([&] { return decode(lib, upturned); });
  cv::flip(pixels, pixels, 0);
  return pixels;
}

}  // namespace sudokusnap::image
