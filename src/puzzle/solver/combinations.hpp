// The combinations of a cage: the sets of different digits that have its size and its sum.
#pragma once

#include <span>

#include "solver/digit_set.hpp"

namespace sudokusnap::general {

// Eight combinations, to be tested at once. Spare lanes hold the empty set.
using CombinationBlock = DigitSet __attribute__((vector_size(16)));

// Empty if the sum is out of reach. The blocks last as long as the thread.
std::span<const CombinationBlock> combinations(int side, int size, int sum);

// Narrows the candidates of a cage's cells to those of the combinations that hold all of `needed` and still
// fit the cells. Returns the digits that are in every such combination. If there is none, it empties every
// cell. `blocks` may not be empty.
DigitSet fit_combinations(std::span<const CombinationBlock> blocks, DigitSet needed,
                          std::span<DigitSet> candidates);

}  // namespace sudokusnap::general
