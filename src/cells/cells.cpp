// The training code cuts its samples in the same way, in models/train/vision/board.py.

#include "cells/cells.hpp"

#include <opencv2/imgproc.hpp>

#include "preprocess/preprocess.hpp"

namespace sudokusnap {
namespace {

// Pixels. A picture is halved until its cells are no larger, so that sampling skips no stroke.
constexpr float kLargestCell = 52;

// Pixels of the board: the middle of a cell, clear of its lines, and the part around a digit that is kept.
const cv::Size kInterior(22, 24);
const cv::Size kDigit(24, 28);

}  // namespace

cv::Mat straighten(const cv::Mat& picture, const Mesh& mesh) {
  cv::Mat source = picture;
  Mesh within = mesh;
  // OpenCV cannot sample a picture with a side beyond the range of 16 bits.
  while (within.cell_size() > kLargestCell || std::max(source.cols, source.rows) >= SHRT_MAX) {
    source = halved(source);
    within = within.scaled(0.5F, 0.5F);
  }
  const auto in_cells = [](int pixel) {
    return (static_cast<float>(pixel - kBoardMargin) + 0.5F) / kBoardCell;
  };
  cv::Mat_<cv::Point2f> where(kBoardSide, kBoardSide);
  for (int y = 0; y < kBoardSide; ++y) {
    for (int column = 0; column < kSide; ++column) {
      // Within one cell a row of the board is a straight line, so two points give the rest.
      const int first = column == 0 ? 0 : kBoardMargin + column * kBoardCell;
      const int end = column == kSide - 1 ? kBoardSide : kBoardMargin + (column + 1) * kBoardCell;
      const cv::Point2f start = within.point(in_cells(first), in_cells(y));
      const cv::Point2f step = (within.point(in_cells(end - 1), in_cells(y)) - start) / (end - 1 - first);
      for (int x = first; x < end; ++x) where(y, x) = start + step * (x - first) - cv::Point2f(0.5F, 0.5F);
    }
  }
  cv::Mat board;
  cv::remap(source, board, where, cv::noArray(), cv::INTER_LINEAR);
  return board;
}

cv::Mat isolate_digit(const cv::Mat& board, Cell cell) {
  const cv::Point first(column_of(cell) * kBoardCell, row_of(cell) * kBoardCell);
  const int side = kBoardCell + 2 * kBoardMargin;
  cv::Mat grey;
  cv::cvtColor(board(cv::Rect(first, cv::Size(side, side))), grey, cv::COLOR_BGR2GRAY);
  const cv::Rect interior(cv::Point(side - kInterior.width, side - kInterior.height) / 2, kInterior);

  // The interior's rim is nearly all paper, so ink lies on whichever side of it the mean does.
  const cv::Rect core(interior.tl() + cv::Point(2, 2), kInterior - cv::Size(4, 4));
  if (cv::mean(grey(core))[0] > cv::mean(grey(interior))[0]) grey = 255 - grey;
  double darkest = 0;
  double lightest = 0;
  cv::minMaxLoc(grey(interior), &darkest, &lightest);
  const double gain = 255 / (lightest - darkest + 1);
  grey.convertTo(grey, CV_8U, gain, -darkest * gain);

  const cv::Mat ink = 160 - grey(interior);
  const cv::Moments moments = cv::moments(ink);
  const cv::Point2d centre = cv::Point2d(interior.tl()) + cv::Point2d(moments.m10, moments.m01) / moments.m00;
  cv::Mat digit;
  cv::getRectSubPix(grey, kDigit, centre, digit);
  cv::resize(digit, digit, {kBoardCell, kBoardCell});
  return digit;
}

}  // namespace sudokusnap
