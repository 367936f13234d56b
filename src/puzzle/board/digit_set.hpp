// Sets of digits as bits: bit 0 is the digit 1.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <vector>

namespace sudokusnap {

using DigitSet = std::uint16_t;

constexpr DigitSet only(int digit) {
  return static_cast<DigitSet>(1U << (digit - 1));
}

// 1 to `digit`, which may be 0.
constexpr DigitSet up_to(int digit) {
  return static_cast<DigitSet>((1U << digit) - 1);
}

constexpr bool has_several(DigitSet digits) {
  return (digits & (digits - 1)) != 0;
}

// Nothing for a single digit.
constexpr DigitSet if_several(DigitSet digits) {
  return digits & -static_cast<int>(has_several(digits));
}

// These two need a set that is not empty.
constexpr int lowest(DigitSet digits) {
  return __builtin_ctz(digits) + 1;
}
constexpr int highest(DigitSet digits) {
  return 32 - __builtin_clz(digits);
}

// For a range-based for: the numbers of the bits that are set, lowest first, where bit 0 is `kFirst`.
template <typename Number, Number kFirst>
struct SetBits {
  std::uint64_t rest;

  [[nodiscard]] SetBits begin() const { return *this; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  Number operator*() const { return kFirst + __builtin_ctzll(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(std::default_sentinel_t /*end*/) const { return rest == 0; }
};

inline SetBits<std::uint8_t, 1> digits_in(DigitSet digits) {
  return {digits};
}

// Of any other set of bits, counted from 0.
inline SetBits<int, 0> members(std::uint64_t set) {
  return {set};
}

inline int sum_of(DigitSet digits) {
  int sum = 0;
  for (const int digit : digits_in(digits)) sum += digit;
  return sum;
}

inline std::vector<int> list_of(DigitSet digits) {
  std::vector<int> list;
  for (const int digit : digits_in(digits)) list.push_back(digit);
  return list;
}

// By table, because std::popcount is a library call on a plain x86-64.
inline int size_of(DigitSet digits) {
  static constexpr auto kSizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (unsigned byte = 0; byte < sizes.size(); ++byte) sizes[byte] = std::popcount(byte);
    return sizes;
  }();
  return kSizes[digits & 0xFF] + kSizes[digits >> 8];
}

}  // namespace sudokusnap
