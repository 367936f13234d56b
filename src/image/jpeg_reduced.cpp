// At these sizes libjpeg spends its time unpacking fine detail, one symbol after another, that it then
// averages away. Here only the first coefficients of each block are unpacked, and the rest are passed over in
// groups.
#include "image/jpeg_reduced.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "image/jpeg_codes.hpp"

namespace sudokusnap::image {
namespace {

// Where the coefficients that are used lie in a block, in the order in which they are coded. They include
// the three that tell a block's quarters apart, and keep a photo within a level or so of its exact reduction.
constexpr std::array<int, 5> kZigzag{0, 1, 8, 16, 9};
constexpr int kLongestRun = 15;
constexpr int kLastCoefficient = DCTSIZE2 - 1;
// Rows of units in a band: few enough to stay in the cache while they are coloured and turned.
constexpr int kBandUnits = 8;

// The mean levels of a block's four quarters, row by row.
using Quarters = float __attribute__((vector_size(4 * sizeof(float))));

// The mean of a cosine of the transform over the first or second half of a block.
float half_mean(int frequency, int half) {
  double sum = 0;
  for (int x = 4 * half; x < 4 * half + 4; ++x)
    sum += std::cos((2 * x + 1) * frequency * std::numbers::pi / 16);
  return static_cast<float>(sum / 4 * (frequency == 0 ? std::sqrt(0.125) : 0.5));
}

// Brightness, or one of the two colour differences.
struct Component {
  HuffmanTable dc;
  HuffmanTable ac;
  // What one step of each coefficient adds. A run may end past those that are used, where this is zero.
  std::array<Quarters, kZigzag.size() + kLongestRun> weights{};
  int used = 1;     // Coefficients.
  cv::Size blocks;  // In a unit.
  float level = 0;  // The DC coefficient, which is coded as a change from block to block.
  cv::Mat band;

  bool load(const jpeg_decompress_struct& header, const jpeg_component_info& info, int side) {
    if (std::max({info.dc_tbl_no, info.ac_tbl_no, info.quant_tbl_no}) >= NUM_HUFF_TBLS) return false;
    const JHUFF_TBL* dc_codes = header.dc_huff_tbl_ptrs[info.dc_tbl_no];
    const JHUFF_TBL* ac_codes = header.ac_huff_tbl_ptrs[info.ac_tbl_no];
    const JQUANT_TBL* steps = header.quant_tbl_ptrs[info.quant_tbl_no];
    if (dc_codes == nullptr || ac_codes == nullptr || steps == nullptr) return false;
    if (!dc.load(*dc_codes) || !ac.load(*ac_codes)) return false;
    ac.prepare_skips();
    blocks = {info.h_samp_factor, info.v_samp_factor};
    used = side == 1 ? 1 : static_cast<int>(kZigzag.size());
    for (int k = 0; k < used; ++k) {
      const int place = kZigzag[k];
      for (int quarter = 0; quarter < 4; ++quarter) {
        weights[k][quarter] = static_cast<float>(steps->quantval[place]) *
                              half_mean(place / DCTSIZE, quarter / 2) *
                              half_mean(place % DCTSIZE, quarter % 2);
      }
    }
    return true;
  }

  // False at a code that the tables lack.
  bool take_block(Bits& bits, Quarters& quarters) {
    const int size = dc.take_symbol(bits);
    if (size == HuffmanTable::kBadCode || size > kLongestRun) return false;
    level += static_cast<float>(bits.take_value(size));
    quarters = level * weights[0] + (CENTERJSAMPLE + 0.5F);

    int next = 1;
    while (next < used) {
      const int symbol = ac.take_symbol(bits);
      if (symbol == HuffmanTable::kBadCode) return false;
      if (HuffmanTable::ends_block(symbol)) return true;
      next += symbol >> 4;
      quarters += static_cast<float>(bits.take_value(symbol & 15)) * weights[next++];
    }
    return skip_rest(bits, next);
  }

  bool skip_rest(Bits& bits, int next) const {
    while (next <= kLastCoefficient) {
      // A full block has no end symbol, so a group that reaches its last coefficient may run into the next
      // block.
      if (const HuffmanTable::Skip& skip = ac.skip_at(bits); next + skip.coefficients <= kLastCoefficient) {
        bits.refill();
        bits.drop(skip.bits);
        if (skip.ends_block) break;
        next += skip.coefficients;
        continue;
      }
      const int symbol = ac.take_symbol(bits);
      if (symbol == HuffmanTable::kBadCode) return false;
      if (HuffmanTable::ends_block(symbol)) break;
      bits.drop(symbol & 15);
      next += (symbol >> 4) + 1;
    }
    return true;
  }
};

// Colour in one sequential scan, with brightness at up to twice the colour's resolution each way.
bool is_camera_kind(const jpeg_decompress_struct& header) {
  if (header.progressive_mode != 0 || header.arith_code != 0 || header.data_precision != 8 ||
      header.jpeg_color_space != JCS_YCbCr || header.comps_in_scan != 3 || header.Se != kLastCoefficient) {
    return false;
  }
  for (int i = 0; i < 3; ++i) {
    const jpeg_component_info& info = header.comp_info[i];
    if (header.cur_comp_info[i] != &info) return false;
    if (std::max(info.h_samp_factor, info.v_samp_factor) > (i == 0 ? 2 : 1)) return false;
  }
  return true;
}

// A unit is the blocks of all three components that cover one patch of the picture.
class Scan {
 public:
  // `side` is the pixels that a block becomes, each way.
  Scan(const jpeg_decompress_struct& header, int side)
      : header_(header),
        side_(side),
        bytes_({reinterpret_cast<const char*>(header.src->next_input_byte), header.src->bytes_in_buffer}) {}

  cv::Mat decode(cv::Size size, const Orientation& orientation) {
    for (int i = 0; i < 3; ++i) {
      if (!components_[i].load(header_, header_.comp_info[i], side_)) return {};
    }
    const cv::Size unit = components_[0].blocks * side_;
    const int units_across = cv::divUp(size.width, unit.width);
    for (Component& component : components_) {
      const cv::Size part = component.blocks * side_;
      component.band = cv::Mat::zeros(kBandUnits * part.height, units_across * part.width, CV_8UC1);
    }

    cv::Mat shown(orientation.shown_size(size), CV_8UC3);
    for (int top = 0; top < size.height; top += kBandUnits * unit.height) {
      const int rows = std::min(kBandUnits * unit.height, size.height - top);
      for (int down = 0; down < cv::divUp(rows, unit.height); ++down) {
        for (int across = 0; across < units_across; ++across) {
          if (!take_unit(down, across)) return {};
        }
      }
      orientation.place(band_as_bgr()(cv::Rect(0, 0, size.width, rows)), top, shown);
    }
    return shown;
  }

 private:
  // Inlined into `decode`, its loops run short of registers.
  [[gnu::noinline]] bool take_unit(int down, int across) {
    if (header_.restart_interval != 0 && units_since_restart_++ == header_.restart_interval) {
      if (!bytes_.restart(restarts_++)) return false;
      units_since_restart_ = 1;
      for (Component& component : components_) component.level = 0;
    }
    Bits bits = bytes_.start_unit();
    for (Component& component : components_) {
      const auto [width, height] = std::pair(component.blocks.width, component.blocks.height);
      for (int row = down * height; row < (down + 1) * height; ++row) {
        for (int column = across * width; column < (across + 1) * width; ++column) {
          Quarters quarters{};
          if (!component.take_block(bits, quarters)) return false;
          store(quarters, component.band.ptr(row * side_) + column * side_, component.band.step);
        }
      }
    }
    return bytes_.finish_unit(Bits(bits));
  }

  void store(Quarters quarters, std::uint8_t* out, std::size_t row_bytes) const {
    using Levels = int __attribute__((vector_size(sizeof(Quarters))));
    quarters = quarters > 0 ? quarters : 0;
    const Levels levels = __builtin_convertvector(quarters < MAXJSAMPLE ? quarters : MAXJSAMPLE, Levels);
    out[0] = levels[0];
    if (side_ == 1) return;
    out[1] = levels[1];
    out[row_bytes] = levels[2];
    out[row_bytes + 1] = levels[3];
  }

  const cv::Mat& band_as_bgr() {
    const auto& [brightness, blue, red] = components_;
    const int width = brightness.band.cols;
    const int halved = brightness.blocks.width - 1;
    merged_.create(brightness.band.size(), CV_8UC3);
    for (int row = 0; row < merged_.rows; ++row) {
      const std::uint8_t* levels = brightness.band.ptr(row);
      const std::uint8_t* reds = red.band.ptr(row / brightness.blocks.height);
      const std::uint8_t* blues = blue.band.ptr(row / brightness.blocks.height);
      auto* out = merged_.ptr<cv::Vec3b>(row);
      for (int x = 0; x < width; ++x) out[x] = {levels[x], reds[x >> halved], blues[x >> halved]};
    }
    cv::cvtColor(merged_, bgr_, cv::COLOR_YCrCb2BGR);
    return bgr_;
  }

  const jpeg_decompress_struct& header_;
  int side_;
  ScanBytes bytes_;
  std::array<Component, 3> components_;
  unsigned units_since_restart_ = 0;
  unsigned restarts_ = 0;
  cv::Mat merged_;
  cv::Mat bgr_;
};

}  // namespace

cv::Mat decode_reduced_jpeg(const jpeg_decompress_struct& header, int reduction,
                            const Orientation& orientation) {
  if (reduction < 4 || !is_camera_kind(header)) return {};
  const cv::Size size(cv::divUp(static_cast<int>(header.image_width), reduction),
                      cv::divUp(static_cast<int>(header.image_height), reduction));
  return std::make_unique<Scan>(header, DCTSIZE / reduction)->decode(size, orientation);
}

}  // namespace sudokusnap::image
