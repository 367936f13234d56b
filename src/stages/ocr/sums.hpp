// Reads the sums of a killer's cages, with Tesseract.
#pragma once

#include <memory>
#include <span>

#include "cells/sum.hpp"
#include "reading/cage_reading.hpp"

namespace sudokusnap {

class TesseractEngine;

struct SumStyle {
  float height = 0;  // In cells.
  bool is_light = false;
  float legibility = 0;  // The mean probability of a few sums' likeliest readings.
};

// A style that reads this well is not improved on, and another replaces it only if it gains this much.
inline constexpr float kLegible = 0.95F;
inline constexpr float kClearGain = 0.04F;

// One object serves one thread. Its calls throw Failure if Tesseract or Leptonica is not installed.
class SumReader {
 public:
  SumReader();
  ~SumReader();

  // The cage network may misjudge how high the sums are, or their ground, so a few are tried in other ways.
  SumStyle best_style(const Board& board, std::span<const SumPlace> places);

  SumOdds read(const Board& board, const SumPlace& place);

 private:
  std::vector<float> glance(const Board& board, const SumPlace& place);

  std::unique_ptr<TesseractEngine> engine_;
};

}  // namespace sudokusnap
