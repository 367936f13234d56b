#include "solver/combinations.hpp"

#include <vector>

#include "board/grid.hpp"

namespace sudokusnap::general {
namespace {

constexpr int kLanes = sizeof(CombinationBlock) / sizeof(DigitSet);
constexpr int kSums = kLargestSide * (kLargestSide + 1) / 2 + 1;

// Indexed by size * kSums + sum.
using Table = std::vector<std::vector<CombinationBlock>>;

Table table_for(int side) {
  Table table(static_cast<std::size_t>(side + 1) * kSums);
  std::vector<int> counts(table.size());
  for (unsigned digits = 1; digits <= up_to(side); ++digits) {
    int sum = 0;
    for (DigitSet rest = digits; rest != 0; rest &= rest - 1) sum += lowest(rest);
    const int entry = size_of(digits) * kSums + sum;
    const int lane = counts[entry]++ % kLanes;
    if (lane == 0) table[entry].push_back(CombinationBlock{});
    table[entry].back()[lane] = digits;
  }
  return table;
}

DigitSet in_any_lane(CombinationBlock block) {
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  std::uint64_t bits = Halves(block)[0] | Halves(block)[1];
  bits |= bits >> 32;
  return static_cast<DigitSet>(bits | bits >> 16);
}

// All bits set in each lane that holds no more than one digit.
CombinationBlock where_single(CombinationBlock digits) {
  return CombinationBlock((digits & (digits - 1)) == 0);
}

}  // namespace

std::span<const CombinationBlock> combinations(int side, int size, int sum) {
  thread_local std::array<Table, kLargestSide + 1> tables;
  if (sum < 0 || sum >= kSums) return {};
  if (tables[side].empty()) tables[side] = table_for(side);
  return tables[side][size * kSums + sum];
}

// Each lane tries one combination. A cell that is left with one of its digits takes that from the other
// cells, and the combination is dead if a digit then has no cell, or a cell no digit. Any bit in `dead` says
// so.
DigitSet fit_combinations(std::span<const CombinationBlock> blocks, DigitSet needed,
                          std::span<DigitSet> candidates) {
  const std::size_t size = candidates.size();
  std::array<CombinationBlock, kLargestSide> supported;
  std::array<CombinationBlock, kLargestSide> left;
  CombinationBlock avoidable{};
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    const CombinationBlock digits = blocks[block];
    CombinationBlock dead = ~digits & needed;
    CombinationBlock taken{};
    for (std::size_t i = 0; i < size; ++i) {
      left[i] = digits & candidates[i];
      const CombinationBlock single = left[i] & where_single(left[i]);
      dead |= taken & single;
      taken |= single;
    }
    CombinationBlock homeless = digits;
    for (std::size_t i = 0; i < size; ++i) {
      left[i] &= ~taken | where_single(left[i]);
      homeless &= ~left[i];
      dead |= CombinationBlock(left[i] == 0);
    }
    const auto live = CombinationBlock((dead | homeless) == 0);
    for (std::size_t i = 0; i < size; ++i) {
      supported[i] = block == 0 ? left[i] & live : supported[i] | (left[i] & live);
    }
    avoidable |= ~digits & live;
  }
  for (std::size_t i = 0; i < size; ++i) candidates[i] = in_any_lane(supported[i]);
  return ~in_any_lane(avoidable);
}

}  // namespace sudokusnap::general
