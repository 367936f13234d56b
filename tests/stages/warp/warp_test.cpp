#include "warp/warp.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "board/grid.hpp"

namespace sudokusnap {
namespace {

int level_at(const Board& board, Cell cell) {
  const cv::Rect area = board.area_of(cell);
  return board.pixels.at<cv::Vec3b>((area.tl() + area.br()) / 2)[0];
}

TEST(Straighten, PutsEachCellOfABentGridInItsSquare) {
  for (const float size : {20.F, 45.F, 130.F}) {
    Mesh mesh = Mesh::square(9, {size, size}, size);
    for (cv::Point2f& crossing : mesh.crossings) crossing.y += 0.7F * size * std::sin(crossing.x / size / 2);
    cv::Mat picture(cv::Size(1, 1) * cvRound(12 * size), CV_8UC3, cv::Scalar::all(0));
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      const cv::Point place(cell % 9, cell / 9);
      const cv::Point2f centre =
          mesh.point(static_cast<float>(place.x) + 0.5F, static_cast<float>(place.y) + 0.5F);
      cv::circle(picture, centre, cvRound(size / 6), cv::Scalar::all(cell + 100), cv::FILLED);
    }
    const Board board = straighten(picture, mesh, 32);
    for (Cell cell = 0; cell < kClassicCells; ++cell) EXPECT_EQ(level_at(board, cell), cell + 100) << size;
  }
}

TEST(Straighten, WhatIsBeyondThePictureIsBlack) {
  const Board board =
      straighten(cv::Mat(300, 300, CV_8UC3, cv::Scalar::all(200)), Mesh::square(9, {-40, 0}, 32), 32);
  EXPECT_EQ(level_at(board, 9), 0);
  EXPECT_EQ(level_at(board, 10), 200);
}

}  // namespace
}  // namespace sudokusnap
