// What a reader believes about a grid, as probabilities.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "reading/cage_reading.hpp"
#include "reading/markings.hpp"

namespace sudokusnap {

struct CellReading {
  // Index 0 is an empty cell. With `hidden`, these sum to 1.
  std::array<float, kLargestSide + 1> digit{1};
  float hidden = 0;  // Covered, washed out, outside the picture, or holding something else.
  float given = 1;   // If it holds a digit: that this is a clue rather than a player's entry.
  Tint paper{};
  Tint ink{};
  bool is_corrected = false;  // By the user, whose word stands.

  [[nodiscard]] float any_digit() const { return std::max(0.F, 1 - digit[0] - hidden); }

  // 0 when the cell is more likely empty or hidden than any one digit.
  [[nodiscard]] Digit likeliest() const {
    const auto* const best = std::max_element(digit.begin() + 1, digit.end());
    return *best > digit[0] + hidden ? static_cast<Digit>(best - digit.begin()) : 0;
  }
};

struct Reading {
  std::vector<CellReading> cells = std::vector<CellReading>(kClassicCells);  // Row by row.
  float alignment = 1;  // The probability that the mesh lies on a Sudoku, the right way up.
  bool diagonals_marked = false;
  bool handwritten = false;          // Whether any large digit is.
  bool by_tesseract = false;         // Whether it alone chose the digits.
  std::vector<std::string> symbols;  // Empty for the digits from 1.
  std::optional<Markings> markings;  // Unset until they have been looked at.
  std::optional<CageReading> cages;  // Only for a killer.

  // Whether many cells have the very same ground as the one before, as on a screen or a PDF's page.
  [[nodiscard]] bool has_flat_ground() const {
    constexpr float kSameGround = 0.6F;  // Levels.
    std::size_t same = 0;
    for (std::size_t cell = 1; cell < cells.size(); ++cell) {
      same += distance_between(cells[cell].paper, cells[cell - 1].paper) < kSameGround ? 1 : 0;
    }
    return 5 * same >= cells.size();
  }

  [[nodiscard]] int width() const { return static_cast<int>(std::lround(std::sqrt(cells.size()))); }
};

}  // namespace sudokusnap
