// What a picture shows of a killer's cages. `infer` settles which cages they are.
#pragma once

#include <array>
#include <cfloat>
#include <cmath>
#include <vector>

namespace sudokusnap {

inline constexpr int kLargestSum = 45;

// The probability of each sum, given that there is one. All 0 for a sum that was not read.
using SumOdds = std::array<float, kLargestSum + 1>;

// A power above 1 makes them surer, and one below less so.
inline SumOdds to_the_power(SumOdds odds, float power) {
  float total = FLT_MIN;
  for (float& chance : odds) total += chance = std::pow(chance, power);
  for (float& chance : odds) chance /= total;
  return odds;
}

// Log odds. Where a cage would matter, this much of one leaves it open whether it is there.
inline constexpr float kHintOfACage = -1.5F;

// Log odds, apart from the sum.
struct CageCell {
  float joins_right = 0;  // That the neighbour there is in the same cage.
  float joins_below = 0;
  float is_caged = 0;
  float has_sum = 0;
  SumOdds sum{};
};

// Row by row.
using CageReading = std::vector<CageCell>;

}  // namespace sudokusnap
