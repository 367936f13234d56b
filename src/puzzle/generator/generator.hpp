// New puzzles with exactly one solution.
#pragma once

#include <cstdint>
#include <optional>

#include "board/rules.hpp"
#include "explain/explain.hpp"

namespace sudokusnap {

struct GeneratedPuzzle {
  Grid givens;
  Grid solution;
};

// Puzzle number `index` of the series that `seed` names. It depends on nothing but the arguments, so a
// series can be made in any order, on any number of threads and with any standard library.
// Without a difficulty, the puzzle is as hard as chance makes it. Up to 9×9 it is then minimal (no given can
// go); a larger one keeps any given whose removal would take long to check.
// Throws UsageError if it finds no such puzzle, as for any 4×4 that is not easy.
GeneratedPuzzle generate_puzzle(std::uint64_t seed, std::uint64_t index, const Rules& rules,
                                std::optional<Difficulty> difficulty = std::nullopt);

}  // namespace sudokusnap
