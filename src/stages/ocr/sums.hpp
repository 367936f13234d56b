// Reads the sums of a killer's cages, with Tesseract.
#pragma once

#include <memory>

#include "cells/sum.hpp"
#include "reading/cage_reading.hpp"

namespace sudokusnap {

class TesseractEngine;

// One object serves one thread.
class SumReader {
 public:
  SumReader();
  ~SumReader();

  // Throws Failure if Tesseract or Leptonica is not installed.
  SumOdds read(const Board& board, const SumPlace& place);

 private:
  std::unique_ptr<TesseractEngine> engine_;
};

}  // namespace sudokusnap
