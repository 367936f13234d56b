#include "reconcile/covers.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace sudokusnap {

float chance_of_cover_beside(const Reading& reading, Cell cell) {
  const int width = reading.width();
  float chance = 0;
  for (const Cell next : {cell - width, cell + width, cell % width > 0 ? cell - 1 : -1,
                          cell % width + 1 < width ? cell + 1 : -1}) {
    if (next >= 0 && next < std::ssize(reading.cells)) chance = std::max(chance, reading.cells[next].hidden);
  }
  return chance;
}

void doubt_clues_beside_covers(Reading& reading) {
  constexpr float kMayBeCovered = 0.03F;  // A pen's thin end hides little of its own cell.
  // Tesseract, which also reads the large grids, is never as sure as a network.
  if (reading.by_tesseract || reading.width() > kClassicSide || reading.has_flat_ground()) return;
  for (Cell index = 0; index < std::ssize(reading.cells); ++index) {
    CellReading& cell = reading.cells[index];
    if (cell.likeliest() == 0 || cell.given < 0.5F || chance_of_cover_beside(reading, index) < kMayBeCovered)
      continue;
    // The square root halves each digit's lead in nats, so a plain clue still settles the puzzle.
    const std::span digits = std::span(cell.digit).subspan(1);
    float total = 0;
    for (float& chance : digits) total += chance = std::sqrt(chance);
    for (float& chance : digits) chance *= cell.any_digit() / total;
  }
}

}  // namespace sudokusnap
