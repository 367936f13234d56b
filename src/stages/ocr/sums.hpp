// Reads the sums of a killer's cages and of sandwiches, with Tesseract.
#pragma once

#include <memory>
#include <span>

#include "cells/sum.hpp"
#include "evidence/cage_reading.hpp"

namespace sudokusnap {

class TesseractEngine;

struct SumStyle {
  SumPlace place;        // But for its middle.
  float legibility = 0;  // The mean probability of a few sums' likeliest readings.
  int long_sums = 0;     // Those of them that have two digits.
};

// A style that reads this well is not improved on, and another replaces it only if it gains this much.
inline constexpr float kLegible = 0.9F;
inline constexpr float kClearGain = 0.08F;

// One object serves one thread. Its calls throw Failure if Tesseract or Leptonica is not installed.
class SumReader {
 public:
  SumReader();
  ~SumReader();

  // The layout network may misjudge the size of the sums, or their ground, so a few are tried in other ways.
  // That is skipped if they are less legible than `least` as they were seen.
  SumStyle best_style(const Board& board, std::span<const SumPlace> places, float least);

  SumOdds read(const Board& board, const SumPlace& place);

 private:
  // Stops early once it cannot be more legible than `to_beat`.
  SumStyle try_style(const Board& board, std::span<const SumPlace> places, SumPlace style, float to_beat);
  std::vector<float> odds_at(const Board& board, const SumPlace& place);

  std::unique_ptr<TesseractEngine> engine_;
};

}  // namespace sudokusnap
