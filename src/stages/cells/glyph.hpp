// Cleans a cell's symbol for Tesseract, with Leptonica: no lines, specks or notes, and one size and contrast.
#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "cells/cells.hpp"

namespace sudokusnap {

// Pixels to a cell in the boards that glyphs are best cut from, and the side of a glyph's picture.
inline constexpr int kGlyphBoardCell = 48;
inline constexpr int kGlyphSide = 32;

struct Glyph {
  cv::Mat pixels;      // Grey, centred, dark on light and at full contrast.
  cv::Size2f size;     // Of the symbol as it stands on the board, in cells.
  cv::Point2f offset;  // From the middle of its cell, in cells.
  float contrast = 0;  // From 0 to 1.
};

enum class Symbols { digits, up_to_two_characters };

// Nothing if the middle of the cell holds no stroke. Throws Failure if Leptonica is not installed.
std::optional<Glyph> isolate_glyph(const CellImage& cell, Symbols symbols);

// One for each cell of a board. A cell that is empty, or was not asked for, has none.
using Glyphs = std::vector<std::optional<Glyph>>;

cv::Mat draw_glyphs(const Glyphs& glyphs);

}  // namespace sudokusnap
