#include "solver/bands.hpp"

#include <bit>
#include <cstring>

namespace sudokusnap::fast {
namespace {

// The first eight cells of a row are handled as one 64-bit number, and the ninth by itself.
static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t kLowBitOfEachByte = 0x0101010101010101;
constexpr std::uint64_t kGatherLowBits = 0x0102040810204080;  // Multiplying moves them to the top byte.

constexpr auto kByteForEachBit = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::uint64_t bits = 0; bits < table.size(); ++bits) {
    for (int bit = 0; bit < 8; ++bit) table[bits] |= (bits >> bit & 1) << 8 * bit;
  }
  return table;
}();

}  // namespace

std::span<const Search> supported_searches() {
#if defined(SUDOKUSNAP_X86_SEARCHES)
  static constexpr std::array<Search, 3> kSearches{search_avx512, search_avx2, search_portable};
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  return std::span(kSearches).last(!avx2 ? 1 : __builtin_cpu_supports("avx512f") ? 3 : 2);
#else
  static constexpr std::array<Search, 1> kSearches{search_portable};
  return kSearches;
#endif
}

Planes to_planes(const Grid& grid) {
  const Digit* digits = grid.begin();
  Planes planes;
  for (int plane = 0; plane < 4; ++plane) {
    const auto row_bits = [&](int row) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &digits[row * kSide], sizeof eight);
      const auto low =
          static_cast<std::uint32_t>((eight >> plane & kLowBitOfEachByte) * kGatherLowBits >> 56);
      return (low | (digits[row * kSide + 8] >> plane & 1U) << 8) << row % 3 * kRowStride;
    };
    const auto band_bits = [&](int row) { return row_bits(row) | row_bits(row + 1) | row_bits(row + 2); };
    planes[plane] = CellSet{band_bits(0), band_bits(3), band_bits(6), 0};
  }
  return planes;
}

void append_grid(const Planes& planes, std::vector<Grid>& grids) {
  Digit* digits = grids.emplace_back().begin();
  for (int row = 0; row < kSide; ++row) {
    std::uint64_t eight = 0;
    std::uint32_t ninth = 0;
    for (int plane = 0; plane < 4; ++plane) {
      const std::uint32_t bits = planes[plane][row / 3] >> row % 3 * kRowStride;
      eight |= kByteForEachBit[bits & 0xff] << plane;
      ninth |= (bits >> 8 & 1) << plane;
    }
    std::memcpy(&digits[row * kSide], &eight, sizeof eight);
    digits[row * kSide + 8] = static_cast<Digit>(ninth);
  }
}

}  // namespace sudokusnap::fast
