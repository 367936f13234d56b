#include "image/jpeg_codes.hpp"

#include <algorithm>
#include <cstring>

namespace sudokusnap::image {
namespace {

constexpr unsigned kMaxCodeBits = 16;
constexpr unsigned kBlockCoefficients = 64;

}  // namespace

void ScanBytes::fill() {
  const std::size_t used = position_ / 8;
  std::memmove(buffer_.data(), &buffer_[used], filled_ - used);
  filled_ -= used;
  position_ %= 8;
  while (!at_marker_ && filled_ < kCapacity) {
    const std::string_view piece = rest_.substr(0, kCapacity - filled_);
    const std::size_t plain = std::min(piece.find('\xFF'), piece.size());
    const bool stuffed = plain < piece.size() && plain + 1 < rest_.size() && rest_[plain + 1] == 0;
    filled_ += piece.copy(reinterpret_cast<char*>(&buffer_[filled_]), stuffed ? plain + 1 : plain);
    rest_.remove_prefix(stuffed ? plain + 2 : plain);
    at_marker_ = rest_.empty() || (plain < piece.size() && !stuffed);
  }
}

Bits ScanBytes::start_unit() {
  if (!at_marker_ && position_ / 8 + kUnitBytes > filled_) fill();
  Bits bits(&buffer_[position_ / 8]);
  bits.refill();
  bits.drop(position_ % 8);
  return bits;
}

bool ScanBytes::finish_unit(const Bits& bits) {
  position_ = bits.taken_since(buffer_.data());
  return position_ <= filled_ * 8;
}

bool ScanBytes::restart(unsigned number) {
  const std::array marker{'\xFF', static_cast<char>(JPEG_RST0 + number % 8)};
  if (!at_marker_ || position_ + 8 <= filled_ * 8 || !rest_.starts_with({marker.data(), marker.size()}))
    return false;
  rest_.remove_prefix(marker.size());
  filled_ = 0;
  position_ = 0;
  at_marker_ = false;
  return true;
}

// The table counts the codes of each length. They are consecutive numbers, which double with each further
// bit.
bool HuffmanTable::load(const JHUFF_TBL& table) {
  table_ = &table;
  unsigned code = 0;
  unsigned index = 0;
  for (std::uint8_t length = 1; length <= kMaxCodeBits; ++length, code *= 2) {
    for (unsigned i = 0; i < table.bits[length]; ++i, ++code, ++index) {
      if (code >> length != 0 || index == std::size(table.huffval)) return false;
      if (length > kLookupBits) continue;
      const unsigned spare = kLookupBits - length;
      std::fill_n(&short_codes_[code << spare], 1U << spare, Code{length, table.huffval[index]});
    }
  }
  return true;
}

HuffmanTable::Code HuffmanTable::long_code(unsigned next_16_bits) const {
  unsigned first_code = 0;
  unsigned first_index = 0;
  for (std::uint8_t length = 1; length <= kMaxCodeBits; ++length) {
    const unsigned place = (next_16_bits >> (kMaxCodeBits - length)) - first_code;
    if (place < table_->bits[length]) return {length, table_->huffval[first_index + place]};
    first_code = (first_code + table_->bits[length]) * 2;
    first_index += table_->bits[length];
  }
  return {};
}

void HuffmanTable::prepare_skips() {
  for (unsigned window = 0; window < skips_.size(); ++window) {
    Skip& skip = skips_[window];
    while (skip.bits < kLookupBits && !skip.ends_block && skip.coefficients < kBlockCoefficients) {
      const Code code = short_codes_[(window << skip.bits) % skips_.size()];
      if (code.length == 0 || skip.bits + code.length > kLookupBits) break;
      skip.bits += code.length + (code.symbol & 15);
      skip.ends_block = ends_block(code.symbol);
      if (!skip.ends_block) skip.coefficients += (code.symbol >> 4) + 1;
    }
    if (skip.bits == 0) skip.coefficients = kBlockCoefficients;
  }
}

}  // namespace sudokusnap::image
