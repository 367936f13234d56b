#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "cells/glyph.hpp"

namespace sudokusnap {
namespace {

// One cell of 48 pixels, with its lines.
CellImage cell_with(const std::string& text, int paper, int ink, cv::Point origin = {28, 46}) {
  const Board board{cv::Mat(72, 72, CV_8UC3, cv::Scalar::all(paper)), 1, kGlyphBoardCell};
  cv::Mat pixels = board.pixels;
  for (const int line : {12, 60}) {
    pixels.rowRange(line - 1, line + 2) = cv::Scalar::all(ink);
    pixels.colRange(line - 1, line + 2) = cv::Scalar::all(ink);
  }
  cv::putText(pixels, text, origin, cv::FONT_HERSHEY_SIMPLEX, 0.85, cv::Scalar::all(ink), 2);
  return split_cells(board).front();
}

Glyph glyph_of(const CellImage& cell, Symbols symbols = Symbols::digits) {
  return isolate_glyph(cell, symbols).value_or(Glyph{});
}

TEST(Cells, MeasurePaperAndInk) {
  const CellImage cell = cell_with("8", 230, 40);
  EXPECT_NEAR(cell.paper[0], 230, 1);
  EXPECT_NEAR(cell.ink[0], 40, 1);
  EXPECT_GT(cell.contrast(), 0.7);
  EXPECT_LT(cell_with("8", 40, 230).contrast(), -0.7);
  EXPECT_EQ(cell_with("", 230, 40).contrast(), 0);
}

TEST(Cells, TheStemsOfAWideLetterAreNotThePaper) {
  const Board board{cv::Mat(72, 72, CV_8UC3, cv::Scalar::all(230)), 1, kGlyphBoardCell};
  for (const int left : {19, 45}) board.pixels(cv::Rect(left, 23, 8, 26)) = cv::Scalar::all(40);
  EXPECT_GT(split_cells(board).front().contrast(), 0.7);
}

TEST(Glyph, TheGrainOfWhitePaperIsNoStrongInk) {
  const Board board{cv::Mat(72, 72, CV_8UC3, cv::Scalar::all(249)), 1, kGlyphBoardCell};
  board.pixels(cv::Rect(32, 28, 6, 14)) = cv::Scalar::all(255);
  EXPECT_LT(glyph_of(split_cells(board).front()).contrast, 0.1);
}

TEST(Glyph, IsTheSameForAnyPolarityContrastAndPlace) {
  const cv::Mat plain = glyph_of(cell_with("4", 255, 0)).pixels;
  ASSERT_EQ(plain.size(), cv::Size(kGlyphSide, kGlyphSide));
  EXPECT_GT(plain.at<uchar>(0, 0), 240);
  EXPECT_GT(cv::countNonZero(plain < 60), 50);
  EXPECT_LT(cv::norm(plain, glyph_of(cell_with("4", 30, 110, {31, 43})).pixels, cv::NORM_INF), 8);
}

TEST(Glyph, LeavesOutLinesAndANoteInTheCorner) {
  CellImage noted = cell_with("4", 255, 0);
  noted.pixels(cv::Rect(17, 17, 4, 6)) = cv::Scalar::all(0);
  EXPECT_LT(cv::norm(glyph_of(cell_with("4", 255, 0)).pixels, glyph_of(noted).pixels, cv::NORM_INF), 8);
  EXPECT_FALSE(isolate_glyph(cell_with("", 255, 0), Symbols::digits));
}

TEST(Glyph, KeepsBothDigitsOfANumberOnlyWhenAsked) {
  const CellImage eleven = cell_with("11", 255, 0, {19, 46});
  EXPECT_GT(glyph_of(eleven, Symbols::up_to_two_characters).size.width, 2 * glyph_of(eleven).size.width);
}

}  // namespace
}  // namespace sudokusnap
