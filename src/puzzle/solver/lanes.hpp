// The widest vector that this translation unit was compiled for. It holds one, two or four digits' cell sets:
//
//   lane    0      1      2     3      4      5      6     7    ...
//         band 1 band 2 band 3  0    band 1 band 2 band 3  0
//         '----- one digit ------'   '---- the next digit ---'
//
// Each width gives these names another meaning, so they all have internal linkage.
#pragma once

#include <cstdint>
#include <utility>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

#include "solver/bands.hpp"

namespace sudokusnap::fast {
namespace {

#if defined(__AVX512F__)
constexpr int kDigitsPerVector = 4;
#elif defined(__AVX2__)
constexpr int kDigitsPerVector = 2;
#else
constexpr int kDigitsPerVector = 1;
#endif

constexpr int kLanesPerDigit = 4;
constexpr int kLanes = kDigitsPerVector * kLanesPerDigit;

using Vector = std::uint32_t __attribute__((vector_size(4 * kLanes)));

// A CellSet as two numbers, for counting and finding bits.
using Halves = std::uint64_t __attribute__((vector_size(16)));

// The vector whose lanes are `value(lane)`.
template <class Value>
constexpr Vector each_lane(Value value) {
  return [&]<int... lane>(std::integer_sequence<int, lane...>) {
    return Vector{static_cast<std::uint32_t>(value(lane))...};
  }
  (std::make_integer_sequence<int, kLanes>());
}

// Each lane takes the value of lane `source(lane)`.
template <class Source>
Vector shuffle(Vector vector, Source source) {
#if defined(__clang__)
  return [&]<int... lane>(std::integer_sequence<int, lane...>) {
    return __builtin_shufflevector(vector, vector, decltype(source)()(lane)...);
  }
  (std::make_integer_sequence<int, kLanes>());
#else
  return __builtin_shuffle(vector, each_lane(source));
#endif
}

// Each band takes the value of the one `distance` further down, going round.
template <int distance>
Vector from_band_below(Vector vector) {
  return shuffle(vector, [](int lane) {
    const int band = lane % kLanesPerDigit;
    return band == 3 ? lane : lane - band + (band + distance) % 3;
  });
}

// Swaps digits that lie `distance` apart.
template <int distance>
Vector swap_digits(Vector vector) {
  return shuffle(vector, [](int lane) { return (lane ^ distance * kLanesPerDigit) % kLanes; });
}

inline Vector for_every_digit(CellSet cells) {
  return each_lane([&](int lane) { return cells[lane % kLanesPerDigit]; });
}

inline CellSet first_digit(Vector vector) {
  return CellSet{vector[0], vector[1], vector[2], vector[3]};
}

inline bool any(Vector vector) {
#if defined(__AVX512F__)
  return _mm512_test_epi32_mask(__m512i(vector), __m512i(vector)) != 0;
#elif defined(__AVX2__)
  return _mm256_testz_si256(__m256i(vector), __m256i(vector)) == 0;
#else
  return (Halves(vector)[0] | Halves(vector)[1]) != 0;
#endif
}

}  // namespace
}  // namespace sudokusnap::fast
