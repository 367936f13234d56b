// HEIC through libheif, which applies the file's rotation itself. The EXIF tag only repeats it.
#include <libheif/heif.h>

#include <array>

#include "base/shared_library.hpp"
#include "image/formats.hpp"
#include "image/silence.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

struct Libheif {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_HEIF, "HEIC pictures", "use JPEG or PNG"};
#if LIBHEIF_HAVE_VERSION(1, 13, 0)
  SUDOKUSNAP_IMPORT(library, heif_init);
  heif_error decoders_loaded = heif_init(nullptr);  // A missing decoder shows when a picture needs it.
#endif
  SUDOKUSNAP_IMPORT(library, heif_get_version);
  SUDOKUSNAP_IMPORT(library, heif_get_version_number);
  SUDOKUSNAP_IMPORT(library, heif_context_alloc);
  SUDOKUSNAP_IMPORT(library, heif_context_free);
  SUDOKUSNAP_IMPORT(library, heif_context_read_from_memory_without_copy);
  SUDOKUSNAP_IMPORT(library, heif_context_get_primary_image_handle);
  SUDOKUSNAP_IMPORT(library, heif_image_handle_get_width);
  SUDOKUSNAP_IMPORT(library, heif_image_handle_get_height);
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

void check(const heif_error& error) {
  constexpr std::uint32_t kReadsIos18 = 0x01'12'00'00;  // Version 1.18.0, a byte for each number.
  if (error.code == heif_error_Ok) return;
  if (error.subcode == heif_suberror_End_of_data) throw damaged("HEIC", kCutShort);
  if (error.subcode == heif_suberror_Security_limit_exceeded) {
    throw Failure("too_large", "The picture is over the size that libheif decodes. Reduce or crop it.");
  }
  if (error.code == heif_error_Memory_allocation_error) throw out_of_memory();
  if (error.subcode == heif_suberror_Unsupported_codec) {
    throw Failure("missing_dependency",
                  "libheif has no decoder for this picture. Install libheif-plugin-libde265, or use JPEG.");
  }
  const Failure failure = damaged("HEIC", error.message);
  if (libheif().heif_get_version_number() >= kReadsIos18) throw Failure(failure);
  // An older libheif takes the layout of those photos for damage.
  throw Failure(failure.reason(),
                failure.what() +
                    std::string(" A photo from iOS 18 or later needs libheif 1.18, and this is ") +
                    libheif().heif_get_version() + ": upgrade it, or export the photo as JPEG.");
}

template <typename Object>
using Owner = std::unique_ptr<Object, void (*)(const Object*)>;

cv::Mat decode_primary(const Libheif& lib, std::string_view bytes) {
  const std::unique_ptr<heif_context, void (*)(heif_context*)> file(lib.heif_context_alloc(),
                                                                    lib.heif_context_free);
  check(lib.heif_context_read_from_memory_without_copy(file.get(), bytes.data(), bytes.size(), nullptr));

  heif_image_handle* primary = nullptr;
  check(lib.heif_context_get_primary_image_handle(file.get(), &primary));
  const Owner<heif_image_handle> primary_owner(primary, lib.heif_image_handle_release);
  checked_size("HEIC", lib.heif_image_handle_get_width(primary), lib.heif_image_handle_get_height(primary));

  const int channels = lib.heif_image_handle_has_alpha_channel(primary) != 0 ? 4 : 3;
  heif_image* decoded = nullptr;
  check(lib.heif_decode_image(primary, &decoded, heif_colorspace_RGB,
                              channels == 4 ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB,
                              nullptr));
  const Owner<heif_image> decoded_owner(decoded, lib.heif_image_release);
  const cv::Size size = checked_size("HEIC", lib.heif_image_get_width(decoded, heif_channel_interleaved),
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
  return silently([&] { return decode_primary(lib, bytes); });
}

}  // namespace sudokusnap::image
