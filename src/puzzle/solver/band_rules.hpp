// Propagation on bitboards. Every rule works on all digits and bands at once, without a branch or a look-up.
// A placed digit is just a cell with one candidate that is alone in its row, so candidates are all the state.
#pragma once

#include <array>

#include "solver/lanes.hpp"

namespace sudokusnap::fast {
namespace {

constexpr int kVectors = (kSide + kDigitsPerVector - 1) / kDigitsPerVector;

// For each digit, the cells where it may stand. Lanes past the ninth digit stay zero.
using Board = std::array<Vector, kVectors>;

// The board whose words are `value(digit)`.
template <class Value>
constexpr Board each_digit(Value value) {
  Board board{};
  for (int i = 0; i < kVectors; ++i) {
    board[i] = each_lane([&](int lane) {
      const int digit = 1 + i * kDigitsPerVector + lane / kLanesPerDigit;
      return digit <= kSide && lane % kLanesPerDigit < 3 ? value(digit) : 0;
    });
  }
  return board;
}

constexpr Board kEmptyBoard = each_digit([](int) { return kWholeBand; });
constexpr std::uint32_t kFirstColumn = in_each_row(1);
constexpr std::uint32_t kSpareBits = in_each_row(01000);

// Bits of `chosen` where `mask` is set, and of `other` elsewhere.
inline Vector blend(std::uint32_t mask, Vector chosen, Vector other) {
  return ((chosen ^ other) & mask) ^ other;
}

// Every cell of the rows that are empty.
inline Vector empty_rows(Vector cells) {
  const Vector unborrowed = (kSpareBits - cells) & kSpareBits;
  return unborrowed - (unborrowed >> kSide);
}

// In a band, a digit pairs the three rows with the three boxes. It can stand where a row meets a box only if
// the other two rows can pair with the other two boxes, one way round or the other:
//
//     ? . .      ? . .
//     . x .  or  . . x
//     . . x      . x .
//
// This covers locked candidates, and clears the box of a digit that is alone in its row.
inline Vector pair_rows_with_boxes(Vector cells) {
  constexpr std::uint32_t kTriads = in_each_row(0111);  // The first cell of each three stands for them all.
  const auto from_next_box = [](Vector triads) { return blend(in_each_row(0011), triads >> 3, triads << 6); };
  const Vector triads = cells | cells >> 1 | cells >> 2;
  const Vector next_row = blend(0777 | 0777 << kRowStride, triads >> kRowStride, triads << 2 * kRowStride);
  const Vector last_row = blend(0777, triads >> 2 * kRowStride, triads << kRowStride);
  const Vector viable =
      from_next_box((next_row & from_next_box(last_row)) | (last_row & from_next_box(next_row))) & kTriads;
  return cells & ((viable << 3) - viable);
}

// The same for the columns and boxes of each stack. This clears the column of a digit that is alone in its
// box.
inline Vector pair_columns_with_boxes(Vector cells) {
  const Vector columns = cells | cells >> kRowStride | cells >> 2 * kRowStride;
  const Vector next = blend(0333, columns >> 1, columns << 2);
  const Vector last = blend(0111, columns >> 2, columns << 1);
  const Vector viable = 0777 & ((from_band_below<1>(next) & from_band_below<2>(last)) |
                                (from_band_below<2>(next) & from_band_below<1>(last)));
  return cells & (viable | viable << kRowStride | viable << 2 * kRowStride);
}

// The union of sets that do not overlap, one for each digit, repeated for every digit.
inline Vector merge_digits(const Board& board) {
  Vector merged{};
  for (const Vector& cells : board) merged ^= cells;
  if constexpr (kDigitsPerVector > 1) merged ^= swap_digits<1>(merged);
  if constexpr (kDigitsPerVector > 2) merged ^= swap_digits<2>(merged);
  return merged;
}

// A digit that is alone in its row takes that cell from the others. After the pairing rules, a digit that is
// alone in a box or column is alone in its row too. Two that claim one cell take it from each other.
inline void place_hidden_singles(Board& board) {
  Board singles;
  for (int i = 0; i < kVectors; ++i) singles[i] = board[i] & empty_rows(board[i] & (board[i] - kFirstColumn));
  const Vector taken = merge_digits(singles);
  for (int i = 0; i < kVectors; ++i) board[i] &= ~(taken ^ singles[i]);
}

// The cells with at least one, two and three candidates.
struct Tally {
  Vector once, twice, thrice;

  void add(const Tally& more) {
    thrice |= more.thrice | (twice & more.once) | (once & more.twice);
    twice |= more.twice | (once & more.once);
    once |= more.once;
  }

  template <int distance>
  void add_other_digits() {
    if constexpr (kDigitsPerVector > distance) {
      add({swap_digits<distance>(once), swap_digits<distance>(twice), swap_digits<distance>(thrice)});
    }
  }
};

// Repeated for every digit.
inline Tally count_candidates(const Board& board) {
  Tally tally{};
  for (const Vector& cells : board) tally.add({cells, Vector{}, Vector{}});
  tally.add_other_digits<1>();
  tally.add_other_digits<2>();
  return tally;
}

// A cell's only candidate leaves the rest of its row. Of two such cells in a row the first wins, which
// empties the second. Returns the cells that had no candidate.
inline Vector place_naked_singles(Board& board) {
  const Tally tally = count_candidates(board);
  for (Vector& cells : board) {
    const Vector singles = cells & ~tally.twice;
    cells &= empty_rows(singles) | (singles & (kSpareBits - singles));
  }
  return tally.once ^ kEmptyBoard[0];
}

// Applies the rules until nothing changes. Returns false on a contradiction.
inline bool propagate(Board& board) {
  place_naked_singles(board);
  while (true) {
    const Board before = board;
    for (Vector& cells : board) cells = pair_columns_with_boxes(pair_rows_with_boxes(cells));
    place_hidden_singles(board);
    Vector impossible = place_naked_singles(board);
    Vector changed{};
    for (int i = 0; i < kVectors; ++i) {
      impossible |= Vector(board[i] == 0) & kEmptyBoard[i];
      changed |= board[i] ^ before[i];
    }
    if (any(impossible)) return false;
    if (!any(changed)) return true;
  }
}

}  // namespace
}  // namespace sudokusnap::fast
