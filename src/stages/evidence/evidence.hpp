// What is on the page, as probabilities and measurements. It says nothing of rules or solutions.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evidence/cage_reading.hpp"
#include "evidence/mark_reading.hpp"
#include "evidence/markings.hpp"

namespace sudokusnap {

struct CellReading {
  // Index 0 is an empty cell. With `hidden`, these sum to 1.
  std::array<float, kLargestSide + 1> digit{1};
  float hidden = 0;   // Covered, washed out, outside the picture, or holding something else.
  float covered = 0;  // What `hidden` was, if a closer look has since read what shows.
  float given = 1;    // If it holds a digit: that this is a clue rather than a player's entry.
  float noted = 0;    // If it holds none: that it has pencil notes.
  Tint paper{};
  Tint ink{};
  // After a closer look, a unit vector for how the digit is formed. Those of one hand's 7s lie close
  // together.
  std::vector<float> form;
  bool is_corrected = false;  // By the user, whose word stands.

  [[nodiscard]] float any_digit() const { return std::max(0.F, 1 - digit[0] - hidden); }
  [[nodiscard]] float contrast() const { return distance_between(paper, ink); }
  // Then its ground and its lines are not the puzzle's, even if enough of its digit shows.
  [[nodiscard]] bool is_covered() const { return std::max(hidden, covered) >= 0.5F; }

  // 0 when the cell is more likely empty or hidden than any one digit.
  [[nodiscard]] Digit likeliest() const {
    const auto* const best = std::max_element(digit.begin() + 1, digit.end());
    return *best > digit[0] + hidden ? static_cast<Digit>(best - digit.begin()) : 0;
  }
};

struct NoteReading {
  Cell cell = 0;
  std::array<float, kClassicSide> log_odds{};  // That each digit, from 1, is among the cell's pencil notes.
};

struct Evidence {
  std::vector<CellReading> cells = std::vector<CellReading>(kClassicCells);  // Row by row.
  float is_sudoku = 1;  // The probability of a classic 9×9 grid, with the mesh on its lines.
  float is_upright = 1;
  bool diagonals_marked = false;
  bool seems_marked = false;         // At a glance, with cages or with marks.
  bool handwritten = false;          // Whether any large digit is.
  bool by_tesseract = false;         // Whether it alone chose the digits.
  std::vector<std::string> symbols;  // Empty for the digits from 1.
  std::vector<NoteReading> notes;    // Only for the cells that may have some.
  std::optional<Markings> markings;  // Only a careful reading has them.
  std::optional<CageReading> cages;  // Only where some were seen.
  std::optional<MarkReading> marks;  // Only where they were looked for.

  // Whether it has more clues than its digits, which may then be few, and follow no pattern.
  [[nodiscard]] bool has_further_clues() const { return cages || (marks && marks->log_odds > 0); }

  // Whether many cells have the very same ground as the one before, as on a screen or a PDF's page.
  [[nodiscard]] bool has_flat_ground() const {
    constexpr float kSameGround = 0.6F;  // Levels.
    std::size_t same = 0;
    for (std::size_t cell = 1; cell < cells.size(); ++cell) {
      same += distance_between(cells[cell].paper, cells[cell - 1].paper) < kSameGround ? 1 : 0;
    }
    return 5 * same >= cells.size();
  }

  // The median, of the digits that seem to be clues.
  [[nodiscard]] float usual_contrast() const {
    std::vector<float> contrasts;
    for (const CellReading& cell : cells) {
      if (cell.likeliest() != 0 && cell.given >= 0.5F) contrasts.push_back(cell.contrast());
    }
    std::ranges::sort(contrasts);
    return contrasts.empty() ? 0 : contrasts[contrasts.size() / 2];
  }

  [[nodiscard]] int width() const { return static_cast<int>(std::lround(std::sqrt(cells.size()))); }
  [[nodiscard]] int digit_count() const {
    return static_cast<int>(std::ranges::count_if(cells, &CellReading::likeliest));
  }
};

// One line of JSON, and back. Only the same build is sure to read it.
std::string to_json(const Evidence& evidence);
Evidence parse_evidence(std::string_view json);

}  // namespace sudokusnap
