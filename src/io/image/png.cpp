// PNG through libpng.
#include <png.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>

#include "image/formats.hpp"
#include "image/orientation.hpp"

namespace sudokusnap::image {
namespace {

// zlib's quickest level. Photos hardly shrink at the slower ones.
constexpr int kCompressionLevel = 1;

// libpng reports errors through a function that must not return, and would print its warnings.
class Codec {
 public:
  enum class Direction { read, write };

  explicit Codec(Direction direction) : direction_(direction) {
    const auto create = direction == Direction::read ? png_create_read_struct : png_create_write_struct;
    png = create(PNG_LIBPNG_VER_STRING, this, &Codec::stop, [](png_structp, png_const_charp) {});
    info = png_create_info_struct(png);
    if (png != nullptr) png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // We have our own.
  }
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  ~Codec() {
    if (direction_ == Direction::read) {
      png_destroy_read_struct(&png, &info, nullptr);
    } else {
      png_destroy_write_struct(&png, &info);
    }
  }

  // `calls` may be left by a jump, so it must own nothing.
  template <typename Calls>
  void call(Calls&& calls) {
    if (info == nullptr) throw out_of_memory();
    if (setjmp(png_jmpbuf(png)) != 0) {
      throw direction_ == Direction::read ? damaged("PNG", text_.data()) : unwritable("PNG", text_.data());
    }
    calls();
  }

  png_structp png = nullptr;
  png_infop info = nullptr;

 private:
  static void stop(png_structp png, png_const_charp text) {
    auto& kept = static_cast<Codec*>(png_get_error_ptr(png))->text_;
    std::snprintf(kept.data(), kept.size(), "%s", text);
    png_longjmp(png, 1);
  }

  Direction direction_;
  std::array<char, 200> text_{};
};

void take_bytes(png_structp png, png_bytep out, std::size_t count) {
  auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (count > rest.size()) png_error(png, kCutShort.data());
  std::memcpy(out, rest.data(), count);
  rest.remove_prefix(count);
}

void append_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(bytes), count);
    return;
  } catch (const std::bad_alloc&) {
    // Reported below: a jump must not leave a handler.
  }
  png_error(png, "there is not enough memory");
}

Orientation stored_orientation(const Codec& codec) {
  png_uint_32 size = 0;
  png_bytep block = nullptr;
  if (png_get_eXIf_1(codec.png, codec.info, &size, &block) == 0) return {};
  return Orientation::from_exif({reinterpret_cast<const char*>(block), size});
}

}  // namespace

cv::Mat decode_png(std::string_view bytes) {
  Codec codec(Codec::Direction::read);
  png_structp png = codec.png;
  png_infop info = codec.info;
  codec.call([&] {
    png_set_read_fn(png, &bytes, &take_bytes);
    // Text and colour profiles are of no use here, and may unpack to any size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, unsigned_data("zTXt\0iTXt\0iCCP"), 3);
    png_read_info(png, info);
  });
  const cv::Size size = checked_size("PNG", png_get_image_width(png, info), png_get_image_height(png, info));

  int passes = 0;
  codec.call([&] {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
  });
  cv::Mat pixels(size, CV_8UC(png_get_channels(png, info)));
  codec.call([&] {
    for (int pass = 0; pass < passes; ++pass) {
      for (int row = 0; row < size.height; ++row) png_read_row(png, pixels.ptr(row), nullptr);
    }
  });
  return stored_orientation(codec).apply(pixels.channels() == 4 ? flatten(pixels) : pixels);
}

std::string encode_png(const cv::Mat& pixels) {
  Codec codec(Codec::Direction::write);
  png_structp png = codec.png;
  const std::string text = std::string("Software") + '\0' + std::string(kSoftware);
  std::string bytes;
  codec.call([&] {
    png_set_write_fn(png, &bytes, &append_bytes, [](png_structp) {});
    png_set_compression_level(png, kCompressionLevel);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_IHDR(png, codec.info, pixels.cols, pixels.rows, 8,
                 pixels.channels() == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, codec.info);
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("tEXt"),
                    reinterpret_cast<png_const_bytep>(text.data()), text.size());
    png_set_bgr(png);
    for (int row = 0; row < pixels.rows; ++row) png_write_row(png, pixels.ptr(row));
    png_write_end(png, nullptr);
  });
  return bytes;
}

}  // namespace sudokusnap::image
