// WebP through libwebp. An animation gives its first frame.
#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>

#include "base/shared_library.hpp"
#include "image/formats.hpp"
#include "image/orientation.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

constexpr float kQuality = 85;  // Of 100: about the look of the JPEG output.
constexpr int kEffort = 1;      // Of 6. The default of 4 takes seconds on a phone's photo.

struct Libwebp {
  SharedLibrary codec{SUDOKUSNAP_LIBRARY_WEBP, "WebP pictures", "use JPEG or PNG"};
  SharedLibrary container{SUDOKUSNAP_LIBRARY_WEBPDEMUX, "WebP pictures", "use JPEG or PNG"};
  SUDOKUSNAP_IMPORT(codec, WebPDecodeBGRAInto);
  SUDOKUSNAP_IMPORT(codec, WebPConfigInitInternal);
  SUDOKUSNAP_IMPORT(codec, WebPPictureInitInternal);
  SUDOKUSNAP_IMPORT(codec, WebPPictureImportBGR);
  SUDOKUSNAP_IMPORT(codec, WebPPictureFree);
  SUDOKUSNAP_IMPORT(codec, WebPEncode);
  SUDOKUSNAP_IMPORT(codec, WebPMemoryWrite);
  SUDOKUSNAP_IMPORT(codec, WebPMemoryWriterClear);
  SUDOKUSNAP_IMPORT(container, WebPDemuxInternal);
  SUDOKUSNAP_IMPORT(container, WebPDemuxDelete);
  SUDOKUSNAP_IMPORT(container, WebPDemuxGetI);
  SUDOKUSNAP_IMPORT(container, WebPDemuxGetFrame);
  SUDOKUSNAP_IMPORT(container, WebPDemuxGetChunk);
};

const Libwebp& libwebp() {
  static const Libwebp loaded;
  return loaded;
}

Orientation stored_orientation(const WebPDemuxer* file) {
  WebPChunkIterator exif{};
  if (libwebp().WebPDemuxGetChunk(file, "EXIF", 1, &exif) == 0) return {};
  return Orientation::from_exif({reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size});
}

}  // namespace

cv::Mat decode_webp(std::string_view bytes) {
  const Libwebp& lib = libwebp();
  const WebPData data{unsigned_data(bytes), bytes.size()};
  WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
  const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> file(
      lib.WebPDemuxInternal(&data, /*allow_partial=*/1, &state, WEBP_DEMUX_ABI_VERSION), lib.WebPDemuxDelete);
  if (state == WEBP_DEMUX_PARSING_HEADER) throw damaged("WebP", kCutShort);
  if (!file) throw damaged("WebP", "its header makes no sense");
  const cv::Size size = checked_size("WebP", lib.WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_WIDTH),
                                     lib.WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_HEIGHT));

  WebPIterator frame{};
  if (lib.WebPDemuxGetFrame(file.get(), 1, &frame) == 0 || frame.complete == 0) {
    throw damaged("WebP", kCutShort);
  }
  const cv::Rect area(frame.x_offset, frame.y_offset, frame.width, frame.height);
  if (area.empty() || (area & cv::Rect({}, size)) != area) throw damaged("WebP", "a frame lies outside it");
  cv::Mat canvas(size, CV_8UC4);
  if (area.size() != size) canvas.setTo(0);
  std::uint8_t* corner = canvas.ptr(area.y, area.x);
  if (lib.WebPDecodeBGRAInto(frame.fragment.bytes, frame.fragment.size, corner, canvas.dataend - corner,
                             static_cast<int>(canvas.step)) == nullptr) {
    throw damaged("WebP", "its pixels cannot be decoded");
  }
  return stored_orientation(file.get()).apply(flatten(canvas));
}

std::string encode_webp(const cv::Mat& pixels) {
  if (std::max(pixels.cols, pixels.rows) > WEBP_MAX_DIMENSION) {
    throw unwritable("WebP", "a side is over " + std::to_string(WEBP_MAX_DIMENSION) + " pixels");
  }
  cv::Mat bgr = pixels;
  if (pixels.channels() == 1) cv::merge(std::vector{pixels, pixels, pixels}, bgr);

  const Libwebp& lib = libwebp();
  WebPConfig config{};
  WebPPicture picture{};
  if (lib.WebPConfigInitInternal(&config, WEBP_PRESET_DEFAULT, kQuality, WEBP_ENCODER_ABI_VERSION) == 0 ||
      lib.WebPPictureInitInternal(&picture, WEBP_ENCODER_ABI_VERSION) == 0) {
    throw unwritable("WebP", "the installed libwebp is of another version");
  }
  config.method = kEffort;
  WebPMemoryWriter output{};
  const std::unique_ptr<WebPMemoryWriter, void (*)(WebPMemoryWriter*)> owner(&output,
                                                                             lib.WebPMemoryWriterClear);
  picture.width = bgr.cols;
  picture.height = bgr.rows;
  picture.writer = lib.WebPMemoryWrite;
  picture.custom_ptr = &output;
  const bool written = lib.WebPPictureImportBGR(&picture, bgr.data, static_cast<int>(bgr.step)) != 0 &&
                       lib.WebPEncode(&config, &picture) != 0;
  lib.WebPPictureFree(&picture);
  if (!written) throw unwritable("WebP", "it is too large");
  return {reinterpret_cast<const char*>(output.mem), output.size};
}

}  // namespace sudokusnap::image
