// TIFF through libtiff: every page, in strips or tiles, with any compression and colour model that it knows.
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "base/shared_library.hpp"
#include "image/formats.hpp"
#include "image/orientation.hpp"
#include "image/transparency.hpp"

namespace sudokusnap::image {
namespace {

// libtiff takes memory for a whole tile. One may overhang the picture, but by no more pixels than this.
constexpr std::uint64_t kMaxTileOverhang = 4096 * 4096;

struct Libtiff {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_TIFF, "TIFF pictures", "use JPEG or PNG"};
  SUDOKUSNAP_IMPORT(library, TIFFOpenOptionsAlloc);
  SUDOKUSNAP_IMPORT(library, TIFFOpenOptionsFree);
  SUDOKUSNAP_IMPORT(library, TIFFOpenOptionsSetErrorHandlerExtR);
  SUDOKUSNAP_IMPORT(library, TIFFOpenOptionsSetWarningHandlerExtR);
  SUDOKUSNAP_IMPORT(library, TIFFClientOpenExt);
  SUDOKUSNAP_IMPORT(library, TIFFClose);
  SUDOKUSNAP_IMPORT(library, TIFFGetField);
  SUDOKUSNAP_IMPORT(library, TIFFCurrentDirOffset);
  SUDOKUSNAP_IMPORT(library, TIFFLastDirectory);
  SUDOKUSNAP_IMPORT(library, TIFFReadDirectory);
  SUDOKUSNAP_IMPORT(library, TIFFSetSubDirectory);
  SUDOKUSNAP_IMPORT(library, TIFFReadEncodedStrip);
  SUDOKUSNAP_IMPORT(library, TIFFReadEncodedTile);
  SUDOKUSNAP_IMPORT(library, TIFFRGBAImageOK);
  SUDOKUSNAP_IMPORT(library, TIFFReadRGBAImageOriented);
};

const Libtiff& libtiff() {
  static const Libtiff loaded;
  return loaded;
}

// An open TIFF in memory, at its first directory. Each thread needs its own.
class File {
 public:
  explicit File(std::string_view bytes) : bytes_(bytes), tiff_(nullptr, libtiff().TIFFClose) {
    const Libtiff& lib = libtiff();
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(lib.TIFFOpenOptionsAlloc(),
                                                                               lib.TIFFOpenOptionsFree);
    if (!options) throw out_of_memory();
    // A message that counts as handled is not passed to the process's own handlers, which would print it.
    const auto handled = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    lib.TIFFOpenOptionsSetErrorHandlerExtR(options.get(), handled, nullptr);
    lib.TIFFOpenOptionsSetWarningHandlerExtR(options.get(), handled, nullptr);
    tiff_.reset(lib.TIFFClientOpenExt("picture", "r", this, &read, &write, &seek, &close, &size, &map, &unmap,
                                      options.get()));
    if (!tiff_) throw damaged("TIFF", "its list of pages is missing or cut short");
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  [[nodiscard]] TIFF* get() const { return tiff_.get(); }

  template <typename Value>
  [[nodiscard]] Value field(std::uint32_t tag, Value otherwise = 0) const {
    libtiff().TIFFGetField(get(), tag, &otherwise);
    return otherwise;
  }

 private:
  static File& of(thandle_t handle) { return *static_cast<File*>(handle); }

  static tmsize_t read(thandle_t handle, void* out, tmsize_t count) {
    File& file = of(handle);
    if (file.position_ >= file.bytes_.size()) return 0;
    const std::size_t taken = file.bytes_.copy(static_cast<char*>(out), count, file.position_);
    file.position_ += taken;
    return static_cast<tmsize_t>(taken);
  }
  static toff_t seek(thandle_t handle, toff_t offset, int from) {
    File& file = of(handle);
    if (from != SEEK_CUR) file.position_ = from == SEEK_END ? file.bytes_.size() : 0;
    return file.position_ += offset;
  }
  static toff_t size(thandle_t handle) { return of(handle).bytes_.size(); }
  static int map(thandle_t handle, void** start, toff_t* length) {
    *start = const_cast<char*>(of(handle).bytes_.data());
    *length = size(handle);
    return 1;
  }
  static void unmap(thandle_t, void*, toff_t) {}
  static tmsize_t write(thandle_t, void*, tmsize_t) { return -1; }
  static int close(thandle_t) { return 0; }

  std::string_view bytes_;
  toff_t position_ = 0;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_;
};

// libtiff's RGBA reader drops the alpha of most grey pictures, so it is read again here from the samples.
Alpha add_grey_alpha(const File& file, cv::Mat& bgra) {
  const Libtiff& lib = libtiff();
  std::uint16_t extras = 0;
  const std::uint16_t* kinds = nullptr;
  lib.TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
  const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const bool is_interleaved =
      file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_CONTIG;
  if (extras != 1 || kinds[0] == EXTRASAMPLE_UNSPECIFIED || (bits != 8 && bits != 16) || !is_interleaved ||
      file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) != 2) {
    return Alpha::premultiplied;
  }
  // A strip is a tile as wide as the picture.
  const auto tile_width = static_cast<int>(file.field<std::uint32_t>(TIFFTAG_TILEWIDTH));
  const auto strip_rows =
      std::min<std::uint32_t>(file.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP, bgra.rows), bgra.rows);
  const auto rows =
      static_cast<int>(tile_width > 0 ? file.field<std::uint32_t>(TIFFTAG_TILELENGTH) : strip_rows);
  cv::Mat piece =
      cv::Mat::zeros(rows, tile_width > 0 ? tile_width : bgra.cols, bits == 8 ? CV_8UC2 : CV_16UC2);
  const auto read = tile_width > 0 ? lib.TIFFReadEncodedTile : lib.TIFFReadEncodedStrip;
  const bool is_inverted = file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_MINISWHITE;
  std::uint32_t number = 0;
  for (int top = 0; top < bgra.rows; top += piece.rows) {
    for (int left = 0; left < bgra.cols; left += piece.cols) {
      if (piece.empty() ||
          read(file.get(), number++, piece.data, static_cast<tmsize_t>(piece.total() * piece.elemSize())) < 0)
        throw damaged("TIFF", "its pixels are cut short or cannot be decoded");
      cv::Mat target = bgra(cv::Rect({left, top}, piece.size()) & cv::Rect({}, bgra.size()));
      cv::Mat levels;
      piece(cv::Rect({}, target.size())).convertTo(levels, CV_8U, bits == 8 ? 1 : 255.0 / 65535);
      if (is_inverted) levels ^= cv::Scalar(255, 0);
      cv::mixChannels(levels, target, {0, 0, 0, 1, 0, 2, 1, 3});
    }
  }
  return kinds[0] == EXTRASAMPLE_UNASSALPHA ? Alpha::straight : Alpha::premultiplied;
}

cv::Mat decode_directory(const File& file) {
  const cv::Size size = checked_size("TIFF", file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                     file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
  const std::uint64_t tile_width = file.field<std::uint32_t>(TIFFTAG_TILEWIDTH);
  if (tile_width * file.field<std::uint32_t>(TIFFTAG_TILELENGTH) > size.area() + kMaxTileOverhang) {
    throw damaged("TIFF", "its tiles are far larger than the picture");
  }
  std::array<char, 1024> refusal{};  // The size that libtiff asks for.
  const auto photometric = file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
  if (photometric == PHOTOMETRIC_SEPARATED && file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) > 8)
    throw Failure("unsupported", "16-bit CMYK TIFF cannot be read. Save it as 8-bit, as RGB or as PNG.");
  if (libtiff().TIFFRGBAImageOK(file.get(), refusal.data()) == 0) {
    throw Failure("unsupported", "This TIFF's compression or kind of pixel cannot be read. Save it as PNG.");
  }

  // libtiff flips but never transposes, so it is asked for the pixels as they are stored.
  const auto orientation = file.field<std::uint16_t>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
  cv::Mat pixels(size, CV_8UC4);
  if (libtiff().TIFFReadRGBAImageOriented(file.get(), size.width, size.height, pixels.ptr<std::uint32_t>(),
                                          orientation, /*stop_on_error=*/1) == 0) {
    throw damaged("TIFF", "its pixels are cut short or cannot be decoded");
  }
  std::transform(pixels.ptr<std::uint32_t>(), pixels.ptr<std::uint32_t>() + pixels.total(),
                 pixels.ptr<cv::Vec4b>(), [](std::uint32_t packed) {
                   return cv::Vec4b(TIFFGetB(packed), TIFFGetG(packed), TIFFGetR(packed), TIFFGetA(packed));
                 });
  const bool is_grey = photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_MINISWHITE;
  const Alpha alpha = is_grey ? add_grey_alpha(file, pixels) : Alpha::premultiplied;
  return Orientation::from_tag(orientation).apply(flatten(pixels, alpha));
}

class TiffDocument : public Document {
 public:
  explicit TiffDocument(Bytes bytes) : bytes_(std::move(bytes)) {
    const Libtiff& lib = libtiff();
    const File file(*bytes_);
    const toff_t first = lib.TIFFCurrentDirOffset(file.get());
    for (int seen = 1;; ++seen) {
      // Each page may come with a thumbnail, which is no page itself.
      const bool thumbnail = (file.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0;
      if (!thumbnail) directories_.push_back(lib.TIFFCurrentDirOffset(file.get()));
      check_page_count(std::max(seen / 2, static_cast<int>(directories_.size())));
      if (lib.TIFFLastDirectory(file.get()) != 0) break;
      if (lib.TIFFReadDirectory(file.get()) == 0) {
        directories_.push_back(kLostDirectory);
        break;
      }
    }
    if (directories_.empty()) directories_.push_back(first);
  }

  [[nodiscard]] int page_count() const override { return static_cast<int>(directories_.size()); }
  [[nodiscard]] bool is_pdf() const override { return false; }

  [[nodiscard]] std::unique_ptr<Picture> page(int number) const override {
    check_page_number(number, page_count());
    const File file(*bytes_);
    const toff_t directory = directories_[number - 1];
    if (directory == kLostDirectory || libtiff().TIFFSetSubDirectory(file.get(), directory) == 0) {
      throw damaged("TIFF", "this page and any after it are lost");
    }
    return picture_of(within_memory([&] { return decode_directory(file); }));
  }

 private:
  // Stands for the rest of a broken list, so that the pages before the break are still read.
  static constexpr toff_t kLostDirectory = 0;

  Bytes bytes_;
  std::vector<toff_t> directories_;
};

}  // namespace

std::unique_ptr<Document> open_tiff(const Bytes& bytes) {
  return std::make_unique<TiffDocument>(bytes);
}

}  // namespace sudokusnap::image
