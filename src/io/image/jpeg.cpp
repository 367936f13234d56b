// JPEG through libjpeg-turbo, which can leave out most of the work for a reduced picture.
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <map>
#include <memory>

// clang-format off: they need <cstdio> before them, and each other in this order.
#include <jerror.h>
#include <jpeglib.h>
// clang-format on

#include "image/formats.hpp"
#include "image/orientation.hpp"

namespace sudokusnap::image {
namespace {

constexpr int kMaxReduction = 8;
constexpr std::string_view kEndMarker = "\xFF\xD9";
// With its length.
constexpr std::string_view kDnlMarker("\xFF\xDC\x00\x04", 4);
// Rows decoded at a time: few enough to stay in the cache while they are turned.
constexpr int kBandRows = 32;
// Encoders write about ten scans. Each costs a pass over the picture, so thousands would be a hang.
constexpr int kMaxScans = 100;
// Of 100. High, because an overlay is a photo's second compression and its digits have sharp edges.
constexpr int kQuality = 90;

// libjpeg reports errors through a function that must not return, and would print its warnings.
class Errors : public jpeg_error_mgr {
 public:
  Errors() {
    jpeg_std_error(this);
    error_exit = &Errors::stop;
    emit_message = &Errors::warn;
  }

  // Whether `calls` ran to its end. It may be left by a jump, so it must own nothing.
  template <typename Calls>
  [[nodiscard]] bool attempt(Calls&& calls) {
    if (setjmp(return_point_) != 0) return false;
    calls();
    return true;
  }

  [[nodiscard]] bool ran_out_of_bytes() const { return ran_out_of_bytes_; }
  [[nodiscard]] const char* text() const { return text_.data(); }

  static void stop(j_common_ptr codec) {
    auto& errors = *static_cast<Errors*>(codec->err);
    errors.format_message(codec, errors.text_.data());
    std::longjmp(errors.return_point_, 1);
  }

 private:
  // Lost pixels are an error. Stray bytes and a missing end marker are common, and harm nothing.
  static void warn(j_common_ptr codec, int /*level*/) {
    auto& errors = *static_cast<Errors*>(codec->err);
    const int code = errors.msg_code;
    if (code == JWRN_JPEG_EOF) errors.ran_out_of_bytes_ = true;
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC) stop(codec);
  }

  std::jmp_buf return_point_{};
  std::array<char, JMSG_LENGTH_MAX> text_{};
  bool ran_out_of_bytes_ = false;
};

// Adobe's programs, which write nearly all CMYK files, store the light that each ink lets through.
cv::Mat bgr_from_inks(const cv::Mat& cmyk, bool stored_as_light) {
  const int invert = stored_as_light ? 0 : 255;
  cv::Mat bgr(cmyk.size(), CV_8UC3);
  std::transform(cmyk.begin<cv::Vec4b>(), cmyk.end<cv::Vec4b>(), bgr.ptr<cv::Vec3b>(), [&](cv::Vec4b inks) {
    const auto light = [&](int ink) { return (inks[ink] ^ invert) * (inks[3] ^ invert) / 255; };
    return cv::Vec3b(light(2), light(1), light(0));
  });
  return bgr;
}

// Touching a photo's pixels for the first time, in pages of the usual size, takes half as long as decoding
// it.
cv::Mat in_huge_pages(cv::Size size) {
  constexpr std::size_t kHugePage = 2 << 20;
  cv::Mat pixels(size, CV_8UC3);
  void* start = pixels.data;
  std::size_t bytes = pixels.total() * pixels.elemSize();
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) madvise(start, bytes, MADV_HUGEPAGE);
  return pixels;
}

// One pass over a file: its header, then perhaps its pixels.
class Decoder {
 public:
  Decoder() { codec_.err = &errors_; }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { jpeg_destroy_decompress(&codec_); }

  // Returns the size as a viewer shows it.
  cv::Size read_header(std::string_view bytes) {
    constexpr unsigned kWholeMarker = 0xFFFF;
    bytes_ = bytes;
    call([&] {
      jpeg_create_decompress(&codec_);
      jpeg_mem_src(&codec_, unsigned_data(bytes), bytes.size());
      jpeg_save_markers(&codec_, JPEG_APP0 + 1, kWholeMarker);
      jpeg_read_header(&codec_, TRUE);
    });
    for (const auto* marker = codec_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view block(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (!block.starts_with(kExifPrefix)) continue;
      orientation_ = Orientation::from_exif(block);
      break;
    }
    return orientation_.shown_size(checked_size("JPEG", codec_.image_width, codec_.image_height));
  }

  cv::Mat read_pixels(int reduction, bool is_whole) {
    const bool inks = codec_.num_components == 4;
    codec_.out_color_space = inks ? JCS_CMYK : JCS_EXT_BGR;
    codec_.scale_num = 1;
    codec_.scale_denom = reduction;
    // A reduced picture gets its colour from a larger transform, with nothing left to interpolate.
    codec_.do_fancy_upsampling = reduction == 1 ? TRUE : FALSE;
    codec_.progress = &progress_;
    codec_.buffered_image = codec_.progressive_mode != 0 && reduction > 1 && is_whole ? TRUE : FALSE;
    call([&] { jpeg_start_decompress(&codec_); });
    if (codec_.buffered_image != 0) call([&] { read_all_but_the_last_bit(); });

    const cv::Size stored(static_cast<int>(codec_.output_width), static_cast<int>(codec_.output_height));
    cv::Mat shown = in_huge_pages(orientation_.shown_size(stored));
    const bool in_place = !inks && orientation_.changes_nothing();
    const cv::Mat buffer(in_place ? 0 : kBandRows, stored.width, CV_8UC(codec_.output_components));
    for (int top = 0; top < stored.height; top += kBandRows) {
      const int rows = std::min(kBandRows, stored.height - top);
      cv::Mat band = in_place ? shown.rowRange(top, top + rows) : buffer.rowRange(0, rows);
      read_rows(band);
      if (inks) band = bgr_from_inks(band, codec_.saw_Adobe_marker != 0);
      if (!in_place) orientation_.place(band, top, shown);
    }
    if (errors_.ran_out_of_bytes() && may_have_lost_data()) throw damaged("JPEG", kCutShort);
    return shown;
  }

 private:
  template <typename Calls>
  void call(Calls&& calls) {
    if (errors_.attempt(calls)) return;
    if (errors_.ran_out_of_bytes()) throw damaged("JPEG", kCutShort);
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw out_of_memory();
    if (errors_.msg_code == JERR_IMAGE_TOO_BIG) checked_size("JPEG", codec_.image_width, codec_.image_height);
    if (errors_.msg_code == JERR_BAD_PRECISION || errors_.msg_code == JERR_SOF_UNSUPPORTED) {
      throw Failure("unsupported", "Lossless and 12-bit JPEG cannot be read. Save it as an ordinary JPEG.");
    }
    if (errors_.msg_code == JERR_EMPTY_IMAGE && codec_.image_height == 0 &&
        bytes_.find(kDnlMarker) != std::string_view::npos) {
      throw Failure(
          "unsupported",
          "This JPEG gives its height in a DNL marker, as some scanners do, and cannot be read. Scan "
          "it to PNG, TIFF or PDF instead.");
    }
    throw damaged("JPEG", codec_.input_scan_number > kMaxScans ? "it has too many scans" : errors_.text());
  }

  // The last bit of each coefficient is half of a progressive file, and averages out of a reduced picture.
  void read_all_but_the_last_bit() {
    const auto is_known = [](const auto& missing_bits) {
      return std::ranges::all_of(missing_bits, [](int missing) { return missing == 0 || missing == 1; });
    };
    for (int reached = 0; reached != JPEG_REACHED_EOI;) {
      reached = jpeg_consume_input(&codec_);
      limit_scans(reinterpret_cast<j_common_ptr>(&codec_));
      if (reached == JPEG_SCAN_COMPLETED &&
          std::all_of(codec_.coef_bits, codec_.coef_bits + codec_.num_components, is_known))
        break;
    }
    codec_.do_block_smoothing = FALSE;
    jpeg_start_output(&codec_, codec_.input_scan_number);
  }

  void read_rows(cv::Mat& band) {
    std::array<JSAMPROW, kBandRows> rows{};
    for (int row = 0; row < band.rows; ++row) rows[row] = band.ptr(row);
    call([&] {
      for (int done = 0; done < band.rows;) {
        done += static_cast<int>(jpeg_read_scanlines(&codec_, &rows[done], band.rows - done));
      }
    });
  }

  // libjpeg notices an end in the middle of a Huffman-coded scan, but not one between scans, nor any in
  // arithmetic code.
  [[nodiscard]] bool may_have_lost_data() const {
    if (codec_.arith_code != 0) return true;
    for (int component = 0; component < codec_.num_components; ++component) {
      if (codec_.comp_info[component].quant_table == nullptr) return true;
      if (codec_.coef_bits == nullptr) continue;
      if (std::ranges::any_of(codec_.coef_bits[component], [](int missing) { return missing != 0; })) {
        return true;
      }
    }
    return false;
  }

  static void limit_scans(j_common_ptr codec) {
    if (reinterpret_cast<j_decompress_ptr>(codec)->input_scan_number > kMaxScans) Errors::stop(codec);
  }

  std::string_view bytes_;
  Errors errors_;
  jpeg_progress_mgr progress_{.progress_monitor = &Decoder::limit_scans};
  jpeg_decompress_struct codec_{};
  Orientation orientation_;
};

class JpegPicture : public Picture {
 public:
  explicit JpegPicture(Bytes bytes) : bytes_(std::move(bytes)), size_(Decoder().read_header(*bytes_)) {}

  [[nodiscard]] cv::Size size() const override { return size_; }

  cv::Mat pixels(int long_side) override {
    const int full = std::max(size_.width, size_.height);
    int reduction = kMaxReduction;
    while (reduction > 1 && (full + reduction - 1) / reduction < long_side) reduction /= 2;
    cv::Mat& kept = by_reduction_[reduction];
    if (kept.empty()) kept = reduction == 1 && in_full_.valid() ? in_full_.get() : decode(reduction);
    return kept;
  }

  void start_decoding_in_full() override {
    in_full_ = std::async([this] { return decode(1); });
  }

 private:
  [[nodiscard]] cv::Mat decode(int reduction) const {
    Decoder decoder;
    decoder.read_header(*bytes_);
    return within_memory([&] { return decoder.read_pixels(reduction, bytes_->ends_with(kEndMarker)); });
  }

  Bytes bytes_;
  cv::Size size_;
  std::map<int, cv::Mat> by_reduction_;
  std::future<cv::Mat> in_full_;  // Last, so that its thread ends before what it uses.
};

}  // namespace

Document open_jpeg(const Bytes& bytes) {
  return Document([bytes](int) { return std::make_unique<JpegPicture>(bytes); });
}

std::string encode_jpeg(const cv::Mat& pixels) {
  Errors errors;
  jpeg_compress_struct codec{.err = &errors};
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  const bool written = errors.attempt([&] {
    jpeg_create_compress(&codec);
    jpeg_mem_dest(&codec, &buffer, &size);
    codec.image_width = pixels.cols;
    codec.image_height = pixels.rows;
    codec.input_components = pixels.channels();
    codec.in_color_space = pixels.channels() == 1 ? JCS_GRAYSCALE : JCS_EXT_BGR;
    jpeg_set_defaults(&codec);
    jpeg_set_quality(&codec, kQuality, TRUE);
    jpeg_start_compress(&codec, TRUE);
    jpeg_write_marker(&codec, JPEG_COM, reinterpret_cast<const JOCTET*>(kSoftware.data()), kSoftware.size());
    for (int row = 0; row < pixels.rows; ++row) {
      auto* samples = const_cast<JSAMPROW>(pixels.ptr(row));
      jpeg_write_scanlines(&codec, &samples, 1);
    }
    jpeg_finish_compress(&codec);
  });
  // The buffer moves as it grows, and only this step brings `buffer` up to date.
  if (!written && codec.dest != nullptr) codec.dest->term_destination(&codec);
  jpeg_destroy_compress(&codec);
  const std::unique_ptr<unsigned char, void (*)(void*)> owner(buffer, &std::free);
  if (!written) throw unwritable("JPEG", errors.text());
  return {reinterpret_cast<const char*>(buffer), size};
}

}  // namespace sudokusnap::image
