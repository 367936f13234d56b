// HEIC and AVIF through libheif, which applies the file's rotation itself. The EXIF tag only repeats it.
#include <libheif/heif.h>

#include <array>

#include "base/shared_library.hpp"
#include "image/byte_order.hpp"
#include "image/formats.hpp"
#include "image/silence.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

constexpr std::size_t kBoxHeader = 8;
constexpr std::size_t kFullBoxHeader = 12;  // With a version and flags.

struct Libheif {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_HEIF, "HEIC and AVIF pictures", "use JPEG or PNG"};
#if LIBHEIF_HAVE_VERSION(1, 13, 0)
  SUDOKUSNAP_IMPORT(library, heif_init);
  heif_error decoders_loaded = heif_init(nullptr);  // A missing decoder shows when a picture needs it.
#endif
  SUDOKUSNAP_IMPORT(library, heif_context_alloc);
  SUDOKUSNAP_IMPORT(library, heif_context_free);
  SUDOKUSNAP_IMPORT(library, heif_context_read_from_memory_without_copy);
  SUDOKUSNAP_IMPORT(library, heif_context_get_primary_image_handle);
  SUDOKUSNAP_IMPORT(library, heif_image_handle_get_ispe_width);
  SUDOKUSNAP_IMPORT(library, heif_image_handle_get_ispe_height);
  SUDOKUSNAP_IMPORT(library, heif_image_handle_has_alpha_channel);
  SUDOKUSNAP_IMPORT(library, heif_image_handle_release);
  SUDOKUSNAP_IMPORT(library, heif_decode_image);
  SUDOKUSNAP_IMPORT(library, heif_image_get_width);
  SUDOKUSNAP_IMPORT(library, heif_image_get_height);
  SUDOKUSNAP_IMPORT(library, heif_image_get_plane_readonly);
  SUDOKUSNAP_IMPORT(library, heif_image_release);
};

const Libheif& libheif() {
  static const Libheif loaded;
  return loaded;
}

void check(const heif_error& error, bool is_avif) {
  // heif_error_Plugin_loading_error, which older headers lack. From version 1.18 it is how a decoder is
  // missing.
  constexpr int kPluginLoadingError = 11;
  const char* format = is_avif ? "AVIF" : "HEIC";
  if (error.code == heif_error_Ok) return;
  if (error.subcode == heif_suberror_End_of_data) throw damaged(format, kCutShort);
  if (error.subcode == heif_suberror_Security_limit_exceeded) {
    throw Failure("too_large", "The picture is over the size that libheif decodes. Reduce or crop it.");
  }
  if (error.code == heif_error_Memory_allocation_error) throw out_of_memory();
  if (error.subcode == heif_suberror_Unsupported_codec ||
      static_cast<int>(error.code) == kPluginLoadingError) {
    throw Failure("missing_dependency", std::string("libheif has no decoder for this picture. Install ") +
                                            (is_avif ? "libheif-plugin-dav1d" : "libheif-plugin-libde265") +
                                            ", or use JPEG.");
  }
  throw damaged(format, error.message);
}

std::uint32_t box_number(std::string_view bytes, std::size_t offset, unsigned width = 4) {
  return number_at(bytes, offset, width, ByteOrder::big);
}

// A box is its size, its type and its contents. Calls `visit(start, end)` for each of that type in the range.
template <typename Visit>
void for_each_box(std::string_view bytes, std::size_t start, std::size_t end, std::string_view type,
                  Visit visit) {
  for (std::size_t size = 0; (size = box_number(bytes, start)) >= kBoxHeader && start + size <= end;
       start += size) {
    if (bytes.substr(start + 4, 4) == type) visit(start, start + size);
  }
}

// From iOS 18, a photo's gain map, depth and metadata each describe two pictures, which libheif before 1.18
// takes for damage. Under an unknown type they are ignored, and the photo needs none of them.
std::string without_shared_references(std::string_view bytes) {
  std::string copy(bytes);
  for_each_box(bytes, 0, bytes.size(), "meta", [&](std::size_t meta, std::size_t meta_end) {
    for_each_box(bytes, meta + kFullBoxHeader, meta_end, "iref", [&](std::size_t list, std::size_t list_end) {
      const unsigned id_bytes = box_number(bytes, list + kBoxHeader, 1) == 0 ? 2 : 4;
      for (const char* type : {"auxl", "cdsc"}) {
        for_each_box(bytes, list + kFullBoxHeader, list_end, type, [&](std::size_t reference, std::size_t) {
          if (box_number(bytes, reference + kBoxHeader + id_bytes, 2) > 1)
            copy.replace(reference + 4, 4, "skip");
        });
      }
    });
  });
  return copy;
}

template <typename Object>
using Owner = std::unique_ptr<Object, void (*)(const Object*)>;

cv::Mat decode_primary(const Libheif& lib, std::string_view bytes) {
  const bool is_avif = bytes.substr(4).starts_with("ftypavi");
  const std::unique_ptr<heif_context, void (*)(heif_context*)> file(lib.heif_context_alloc(),
                                                                    lib.heif_context_free);
  check(lib.heif_context_read_from_memory_without_copy(file.get(), bytes.data(), bytes.size(), nullptr),
        is_avif);

  heif_image_handle* primary = nullptr;
  check(lib.heif_context_get_primary_image_handle(file.get(), &primary), is_avif);
  const Owner<heif_image_handle> primary_owner(primary, lib.heif_image_handle_release);
  // The size before any cropping, since all of that is decoded.
  checked_size(is_avif ? "AVIF" : "HEIC", lib.heif_image_handle_get_ispe_width(primary),
               lib.heif_image_handle_get_ispe_height(primary));

  const int channels = lib.heif_image_handle_has_alpha_channel(primary) != 0 ? 4 : 3;
  heif_image* decoded = nullptr;
  check(lib.heif_decode_image(primary, &decoded, heif_colorspace_RGB,
                              channels == 4 ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB,
                              nullptr),
        is_avif);
  const Owner<heif_image> decoded_owner(decoded, lib.heif_image_release);
  const cv::Size size =
      checked_size(is_avif ? "AVIF" : "HEIC", lib.heif_image_get_width(decoded, heif_channel_interleaved),
                   lib.heif_image_get_height(decoded, heif_channel_interleaved));
  int stride = 0;
  const std::uint8_t* plane = lib.heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
  const cv::Mat rgb(size, CV_8UC(channels), const_cast<std::uint8_t*>(plane), stride);

  constexpr std::array kSwapRedAndBlue{0, 2, 1, 1, 2, 0, 3, 3};
  cv::Mat bgr(size, rgb.type());
  cv::mixChannels(&rgb, 1, &bgr, 1, kSwapRedAndBlue.data(), channels);
  return channels == 4 ? flatten(bgr) : bgr;
}

}  // namespace

cv::Mat decode_heic(std::string_view bytes) {
  const Libheif& lib = libheif();
  return silently([&] { return decode_primary(lib, without_shared_references(bytes)); });
}

}  // namespace sudokusnap::image
