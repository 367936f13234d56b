// Backtracking on bitboards. Each search_*.cpp compiles it for one instruction set.
#pragma once

#include <algorithm>
#include <bit>

#include "solver/band_rules.hpp"

namespace sudokusnap::fast {
namespace {

// Guesses in a row without a solution, after which the search counts as lost. The hardest published puzzles
// take under a thousand, but a sparse grid can hide a contradiction that costs this search millions.
constexpr int kMostGuesses = 1500;

// A position is a bit's place in a CellSet.
constexpr int kBandBits = 32;
constexpr int kPositions = 3 * kBandBits;

constexpr int position_of(Cell cell) {
  return cell / kSide / 3 * kBandBits + cell / kSide % 3 * kRowStride + cell % kSide;
}

// For each position, its row, column and box, as the two halves of a CellSet.
constexpr auto kPeers = [] {
  std::array<std::array<std::uint64_t, 2>, kPositions> peers{};
  for (Cell a = 0; a < kCells; ++a) {
    for (Cell b = 0; b < kCells; ++b) {
      const bool same_box = a / kSide / 3 == b / kSide / 3 && a % kSide / 3 == b % kSide / 3;
      if (a / kSide == b / kSide || a % kSide == b % kSide || same_box) {
        peers[position_of(a)][position_of(b) / 64] |= std::uint64_t{1} << position_of(b) % 64;
      }
    }
  }
  return peers;
}();

constexpr Board kDigits = each_digit([](int digit) { return digit; });

// Every cell for the digits that have bit `plane` set.
inline Vector digits_in_plane(int vector, int plane) {
  return -(kDigits[vector] >> plane & 1);
}

inline Board to_board(const Planes& puzzle) {
  const Vector given = for_every_digit(puzzle[0] | puzzle[1] | puzzle[2] | puzzle[3]);
  Board board = kEmptyBoard;
  for (int plane = 0; plane < 4; ++plane) {
    const Vector cells = for_every_digit(puzzle[plane]);
    for (int i = 0; i < kVectors; ++i) board[i] &= ~(given & (cells ^ digits_in_plane(i, plane)));
  }
  return board;
}

inline Planes to_planes(const Board& solved) {
  Planes planes;
  for (int plane = 0; plane < 4; ++plane) {
    Board part;
    for (int i = 0; i < kVectors; ++i) part[i] = solved[i] & digits_in_plane(i, plane);
    planes[plane] = first_digit(merge_digits(part));
  }
  return planes;
}

// Of the open cells, or of those with two candidates if there are any, the one with the most open peers.
inline int position_to_guess(const Tally& tally) {
  const Vector pairs = tally.twice & ~tally.thrice;
  const auto open = Halves(first_digit(tally.twice));
  const auto choices = any(pairs) ? Halves(first_digit(pairs)) : open;
  int best = 0;  // The score above the position, so that one comparison carries both.
  for (int half = 0; half < 2; ++half) {
    for (std::uint64_t rest = choices[half]; rest != 0; rest &= rest - 1) {
      const int position = 64 * half + std::countr_zero(rest);
      const auto& peers = kPeers[position];
      best = std::max(
          best, (std::popcount(peers[0] & open[0]) + std::popcount(peers[1] & open[1])) << 8 | position);
    }
  }
  return best & 0xff;
}

// Gives the cell its lowest candidate, and returns the board where it has only the others.
inline Board guess(Board& board, int position) {
  const std::uint32_t band = position / kBandBits;
  const std::uint32_t bit = 1U << position % kBandBits;
  std::uint32_t candidates = 0;
  const Board stored = board;  // Indexing the board itself would keep it out of registers.
  for (int i = 0; i < kSide; ++i) {
    const std::uint32_t word = stored[i / kDigitsPerVector][i % kDigitsPerVector * kLanesPerDigit + band];
    candidates |= (word >> position % kBandBits & 1) << i;
  }
  const std::uint32_t digit = 1 + std::countr_zero(candidates);

  const Vector cell = Vector(each_lane([](int lane) { return lane % kLanesPerDigit; }) == band) & bit;
  Board otherwise;
  for (int i = 0; i < kVectors; ++i) {
    const auto guessed = Vector(kDigits[i] == digit);
    otherwise[i] = board[i] & ~(cell & guessed);
    board[i] &= ~(cell & ~guessed);
  }
  return otherwise;
}

[[gnu::flatten]] inline bool search(const Planes& puzzle, int limit, std::vector<Grid>& solutions) {
  std::array<Board, kCells> untried;  // Each guess fills a cell.
  int depth = 0;
  int guesses_left = kMostGuesses;
  Board board = to_board(puzzle);
  while (true) {
    if (propagate(board)) {
      if (const Tally tally = count_candidates(board); any(tally.twice)) {
        if (--guesses_left == 0) return false;
        untried[depth++] = guess(board, position_to_guess(tally));
        continue;
      }
      append_grid(to_planes(board), solutions);
      if (--limit == 0) return true;
      guesses_left = kMostGuesses;
    }
    if (depth == 0) return true;
    board = untried[--depth];
  }
}

}  // namespace
}  // namespace sudokusnap::fast
