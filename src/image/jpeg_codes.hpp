// The bits of a JPEG scan, and the Huffman codes that they spell.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "image/libjpeg.hpp"

namespace sudokusnap::image {

// Reads bits, the highest first, without checking for their end: ScanBytes keeps enough ahead of it.
class Bits {
 public:
  explicit Bits(const std::uint8_t* start) : next_(start) {}

  // Makes at least 56 bits ready. A code and its value take at most 31, so the next code can be looked up
  // without waiting for the next refill.
  void refill() {
    std::uint64_t word = 0;
    for (int i = 0; i < 8; ++i) word |= std::uint64_t{next_[i]} << (56 - 8 * i);
    ready_ |= word >> count_;
    next_ += (63 - count_) / 8;
    count_ |= 56;
  }
  // `count` is from 0 to 32.
  [[nodiscard]] unsigned peek(unsigned count) const { return ready_ >> 32 >> (32 - count); }
  void drop(unsigned count) {
    ready_ <<= count;
    count_ -= count;
  }
  // A coefficient of `size` bits. Those that begin with 0 are negative.
  int take_value(unsigned size) {
    const int negative = static_cast<int>(ready_ >> 63) - 1;
    const auto raw = static_cast<int>(peek(size));
    drop(size);
    return raw + (negative & (1 - (1 << size)));
  }

  [[nodiscard]] std::size_t taken_since(const std::uint8_t* start) const {
    return (next_ - start) * 8 - count_;
  }

 private:
  const std::uint8_t* next_;
  std::uint64_t ready_ = 0;
  unsigned count_ = 0;
};

// A scan's bytes without the zero that follows each FF, a cacheful at a time.
class ScanBytes {
 public:
  // The most that one unit of up to six blocks can take: 64 codes a block, of at most 31 bits with their
  // values.
  static constexpr std::size_t kUnitBytes = 6 * 64 * 4 + 16;

  explicit ScanBytes(std::string_view scan) : rest_(scan), buffer_(kCapacity + kUnitBytes) {}

  // Bits for one unit. Hand them back to `finish_unit`, which is false if they ran past the data.
  Bits start_unit();
  [[nodiscard]] bool finish_unit(const Bits& bits);
  // False unless restart marker `number` is what comes next.
  [[nodiscard]] bool restart(unsigned number);

 private:
  static constexpr std::size_t kCapacity = 16 << 10;

  void fill();

  std::string_view rest_;
  std::vector<std::uint8_t> buffer_;
  std::size_t filled_ = 0;    // In bytes.
  std::size_t position_ = 0;  // In bits.
  bool at_marker_ = false;
};

// A symbol of an AC table is a run of zeros in its high four bits, and the size of the next value in its low
// four.
class HuffmanTable {
 public:
  static constexpr unsigned kLookupBits =
      12;  // Holds two symbols on average, in tables that fit the first cache.
  static constexpr int kBadCode = -1;
  static constexpr int kSixteenZeros = 0xF0;

  // The effect of passing over all the AC symbols whose codes lie within the next kLookupBits.
  struct Skip {
    std::uint8_t bits = 0;
    std::uint8_t coefficients = 0;  // 64 or more where symbols must be taken one by one.
    bool ends_block = false;
    std::uint8_t padding = 0;
  };

  // False for a table that is no prefix code.
  [[nodiscard]] bool load(const JHUFF_TBL& table);
  void prepare_skips();

  static constexpr bool ends_block(int symbol) { return (symbol & 15) == 0 && symbol != kSixteenZeros; }

  int take_symbol(Bits& bits) const {
    Code code = short_codes_[bits.peek(kLookupBits)];
    bits.refill();
    if (code.length == 0) [[unlikely]] {
      code = long_code(bits.peek(16));
      if (code.length == 0) return kBadCode;
    }
    bits.drop(code.length);
    return code.symbol;
  }
  [[nodiscard]] const Skip& skip_at(const Bits& bits) const { return skips_[bits.peek(kLookupBits)]; }

 private:
  struct Code {
    std::uint8_t length = 0;
    std::uint8_t symbol = 0;
  };

  [[nodiscard]] Code long_code(unsigned next_16_bits) const;

  const JHUFF_TBL* table_ = nullptr;
  std::array<Code, 1 << kLookupBits> short_codes_{};
  std::array<Skip, 1 << kLookupBits> skips_{};
};

}  // namespace sudokusnap::image
