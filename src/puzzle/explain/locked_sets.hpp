// Subsets and fish are one argument: N things that have only N options between them use all of them up.
//
//                  things   options
//   naked subset   cells    digits    within one house
//   hidden subset  digits   cells     within one house
//   fish           rows     columns   for one digit, or the other way round
//
// Almost locked sets and finned fish are the same with options to spare.
#pragma once

#include <array>

#include "explain/pencilmarks.hpp"

namespace sudokusnap::techniques {

using Masks = std::array<Mask, kLargestSide>;

// Calls `visit(things, options)` for each `size` things that have at most `size + spare` options.
template <typename Visit>
void for_each_locked_set(const Masks& options_of, int size, int spare, const Visit& visit) {
  const auto grow = [&](const auto& self, int from, int missing, Mask things, Mask options) -> void {
    if (missing == 0) return visit(things, options);
    for (int thing = from; thing < kLargestSide; ++thing) {
      if (options_of[thing] == 0 || std::popcount(options | options_of[thing]) > size + spare) continue;
      self(self, thing + 1, missing - 1, things | 1U << thing, options | options_of[thing]);
    }
  };
  grow(grow, 0, size, 0, 0);
}

}  // namespace sudokusnap::techniques
