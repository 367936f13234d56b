// Sets of cells as bits, and what the bitboard search takes and gives.
//
// A band of three rows is one 32-bit word. A spare bit above each row stops borrows, so that one subtraction
// works on three rows at once.
//
//   bit   29  28 ........ 20   19  18 ........ 10    9   8 ......... 0
//        spare   third row    spare  second row    spare   first row
//                                                         c9 ...... c1
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/grid.hpp"

namespace sudokusnap::fast {

// The bitboards are for classic 9×9 only.
inline constexpr int kSide = kClassicSide;
inline constexpr int kCells = kClassicCells;
inline constexpr int kRowStride = 10;  // Bits from one row of a band to the next.

// The same nine bits in each row of a band.
constexpr std::uint32_t in_each_row(std::uint32_t bits) {
  return bits | bits << kRowStride | bits << 2 * kRowStride;
}

inline constexpr std::uint32_t kWholeBand = in_each_row(0777);

// Three bands and a word that stays zero.
using CellSet = std::uint32_t __attribute__((vector_size(16)));

// A grid as four sets: the cells whose digit has bit 0, 1, 2 and 3 set.
using Planes = std::array<CellSet, 4>;

Planes to_planes(const Grid& grid);
void append_grid(const Planes& planes, std::vector<Grid>& grids);

// Appends up to `limit` (at least 1) solutions under the classic rules, or returns false if it got lost.
using Search = bool (*)(const Planes& puzzle, int limit, std::vector<Grid>& solutions);

// The builds of the search that this processor can run, widest first. All give the same results.
std::span<const Search> supported_searches();

bool search_portable(const Planes& puzzle, int limit, std::vector<Grid>& solutions);
bool search_avx2(const Planes& puzzle, int limit, std::vector<Grid>& solutions);
bool search_avx512(const Planes& puzzle, int limit, std::vector<Grid>& solutions);

}  // namespace sudokusnap::fast
