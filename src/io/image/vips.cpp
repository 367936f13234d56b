// Hands a picture to libvips within our limits, and says in our words what went wrong.
#include <stdexcept>

#include "base/module.hpp"
#include "image/formats.hpp"
#include "image/orientation.hpp"
#include "image/vips_module.hpp"

namespace sudokusnap::image {
namespace {

const VipsModule& vips() {
  static const auto& module =
      load_module<VipsModule>("vips", "Formats other than JPEG, PNG and PDF need libvips");
  return module;
}

Failure failure_for(const VipsFormat& format, std::string_view words) {
  const auto says = [&](std::string_view part) { return words.find(part) != std::string_view::npos; };
  const std::string name = format.name;
  if (says("out of memory")) return out_of_memory();
  if (says("exceeds limit") || says("resources exhausted")) {
    return {"too_large", "The " + name + " is larger than ImageMagick's policy.xml allows. Save it as PNG."};
  }
  if (says("Unsupported codec") || says("No decoding plugin") || says("VipsOperation: class")) {
    return {"missing_dependency", "libvips has no decoder for this " + name + " picture. Install " +
                                      format.decoder + ", or use JPEG or PNG."};
  }
  if (says("not configured") || says("not implemented") || says("unsupported") || says("whole number")) {
    return {"unsupported",
            "This " + name + "'s compression or kind of pixel cannot be read. Save it as PNG."};
  }
  return damaged(name, "it is cut short or cannot be decoded");
}

}  // namespace

cv::Mat decode_with_vips(const VipsFormat& format, std::string_view bytes, int page) {
  const auto check_size = [&](int width, int height) { checked_size(format.name, width, height); };
  try {
    auto [pixels, orientation] = vips().decode({format.loader, bytes, page, check_size});
    // Screenshot tools declare an alpha channel and leave it zero. Viewers show those as opaque.
    if (pixels.channels() == 4 && cv::sum(pixels)[3] == 0) pixels += cv::Scalar(0, 0, 0, 255);
    return Orientation::from_tag(orientation).apply(pixels.channels() == 4 ? flatten(pixels) : pixels);
  } catch (const std::domain_error& error) {
    throw failure_for(format, error.what());
  }
}

std::string encode_webp(const cv::Mat& pixels) {
  try {
    return vips().encode_webp(pixels);
  } catch (const std::domain_error&) {
    throw unwritable("WebP", "it is too large, as a side of over 16,383 pixels is");
  }
}

}  // namespace sudokusnap::image
