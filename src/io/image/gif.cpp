// GIF through giflib. An animation gives its first frame, and the others are never unpacked.
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/shared_library.hpp"
#include "image/formats.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

struct Giflib {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_GIF, "GIF pictures", "use JPEG or PNG"};
  SUDOKUSNAP_IMPORT(library, DGifOpen);
  SUDOKUSNAP_IMPORT(library, DGifCloseFile);
  SUDOKUSNAP_IMPORT(library, DGifGetRecordType);
  SUDOKUSNAP_IMPORT(library, DGifGetExtension);
  SUDOKUSNAP_IMPORT(library, DGifGetExtensionNext);
  SUDOKUSNAP_IMPORT(library, DGifExtensionToGCB);
  SUDOKUSNAP_IMPORT(library, DGifGetImageDesc);
  SUDOKUSNAP_IMPORT(library, DGifGetLine);
};

const Giflib& giflib() {
  static const Giflib loaded;
  return loaded;
}

int take_bytes(GifFileType* file, GifByteType* out, int count) {
  auto& rest = *static_cast<std::string_view*>(file->UserData);
  const std::size_t taken = rest.copy(reinterpret_cast<char*>(out), count);
  rest.remove_prefix(taken);
  return static_cast<int>(taken);
}

void check(const GifFileType& file, int result) {
  if (result == GIF_OK) return;
  throw damaged("GIF", file.Error == D_GIF_ERR_READ_FAILED ? kCutShort : "its pixels cannot be decoded");
}

// Reads up to the first frame's pixels, and returns the frame's transparent index.
int seek_first_frame(GifFileType& file) {
  const Giflib& lib = giflib();
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  while (true) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    check(file, lib.DGifGetRecordType(&file, &record));
    if (record == IMAGE_DESC_RECORD_TYPE) break;
    if (record != EXTENSION_RECORD_TYPE) throw damaged("GIF", "it holds no picture");
    int kind = 0;
    GifByteType* block = nullptr;
    check(file, lib.DGifGetExtension(&file, &kind, &block));
    if (kind == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
      lib.DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) check(file, lib.DGifGetExtensionNext(&file, &block));
  }
  check(file, lib.DGifGetImageDesc(&file));
  return control.TransparentColor;
}

std::array<cv::Vec4b, 256> palette_of(const GifFileType& file, int transparent) {
  const ColorMapObject* map = file.Image.ColorMap != nullptr ? file.Image.ColorMap : file.SColorMap;
  if (map == nullptr) throw damaged("GIF", "it has no palette");
  std::array<cv::Vec4b, 256> palette{};
  for (int i = 0; i < map->ColorCount; ++i) {
    const GifColorType colour = map->Colors[i];
    palette.at(i) = cv::Vec4b(colour.Blue, colour.Green, colour.Red, i == transparent ? 0 : 255);
  }
  return palette;
}

struct Pass {
  int first_row;
  int step;
};
constexpr std::array<Pass, 1> kPlain{{{0, 1}}};
constexpr std::array<Pass, 4> kInterlaced{{{0, 8}, {4, 8}, {2, 4}, {1, 2}}};

}  // namespace

cv::Mat decode_gif(std::string_view bytes) {
  const auto close = [](GifFileType* open) { giflib().DGifCloseFile(open, nullptr); };
  int error = 0;
  const std::unique_ptr<GifFileType, decltype(close)> file(giflib().DGifOpen(&bytes, &take_bytes, &error));
  if (!file) throw damaged("GIF", kCutShort);
  const auto palette = palette_of(*file, seek_first_frame(*file));

  // Browsers grow the screen around a frame that overhangs it.
  const GifImageDesc& frame = file->Image;
  checked_size("GIF", frame.Width, frame.Height);
  const cv::Size size = checked_size("GIF", std::max(file->SWidth, frame.Left + frame.Width),
                                     std::max(file->SHeight, frame.Top + frame.Height));
  cv::Mat canvas(size, CV_8UC4);
  if (size != cv::Size(frame.Width, frame.Height)) canvas.setTo(0);
  std::vector<GifPixelType> indices(frame.Width);
  for (const Pass pass : frame.Interlace ? std::span<const Pass>(kInterlaced) : kPlain) {
    for (int row = pass.first_row; row < frame.Height; row += pass.step) {
      check(*file, giflib().DGifGetLine(file.get(), indices.data(), frame.Width));
      std::ranges::transform(indices, canvas.ptr<cv::Vec4b>(frame.Top + row, frame.Left),
                             [&](GifPixelType index) { return palette[index]; });
    }
  }
  return flatten(canvas);
}

}  // namespace sudokusnap::image
