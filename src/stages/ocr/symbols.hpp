// Reads the letters and two-digit numbers of grids larger than 9×9, with Tesseract.
#pragma once

#include <memory>

#include "cells/glyph.hpp"
#include "ocr/board_reading.hpp"

namespace sudokusnap {

class TesseractEngine;

// One object serves one thread.
class SymbolReader {
 public:
  SymbolReader();
  ~SymbolReader();

  // The alphabet is inferred from the board as a whole. Every symbol counts as a given.
  BoardReading read(const Glyphs& glyphs);

 private:
  std::unique_ptr<TesseractEngine> engine_;
};

}  // namespace sudokusnap
