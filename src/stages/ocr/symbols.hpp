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

  // A network tells the digits 1 to 9 apart better, and has a say wherever a symbol seems to be one of them.
  static void add_opinion(const Reading& of_network, Reading& reading);

 private:
  std::unique_ptr<TesseractEngine> engine_;
};

}  // namespace sudokusnap
