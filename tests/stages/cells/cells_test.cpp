#include "cells/cells.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "helpers/sample_pictures.hpp"

namespace sudokusnap {
namespace {

cv::Point centre_on_board(Cell cell) {
  return cv::Point(column_of(cell), row_of(cell)) * kBoardCell +
         cv::Point(1, 1) * (kBoardMargin + kBoardCell / 2);
}

TEST(Straighten, PutsEachCellOfABentGridInItsSquare) {
  for (const float size : {20.F, 45.F, 130.F}) {
    Mesh mesh = square_mesh({size, size}, size);
    for (cv::Point2f& crossing : mesh.crossings) crossing.y += 0.7F * size * std::sin(crossing.x / size / 2);
    cv::Mat picture(cv::Size(1, 1) * cvRound(12 * size), CV_8UC3, cv::Scalar::all(0));
    for (Cell cell = 0; cell < kCells; ++cell) {
      const cv::Point2f centre =
          mesh.point(static_cast<float>(column_of(cell)) + 0.5F, static_cast<float>(row_of(cell)) + 0.5F);
      cv::circle(picture, centre, cvRound(size / 6), cv::Scalar::all(cell + 100), cv::FILLED);
    }
    const cv::Mat board = straighten(picture, mesh);
    ASSERT_EQ(board.size(), cv::Size(kBoardSide, kBoardSide));
    for (Cell cell = 0; cell < kCells; ++cell)
      EXPECT_EQ(board.at<cv::Vec3b>(centre_on_board(cell))[0], cell + 100) << size;
  }
}

TEST(Straighten, WhatIsBeyondThePictureIsBlack) {
  const cv::Mat board =
      straighten(cv::Mat(300, 300, CV_8UC3, cv::Scalar::all(200)), square_mesh({-40, 0}, 32));
  EXPECT_EQ(board.at<cv::Vec3b>(centre_on_board(9))[0], 0);
  EXPECT_EQ(board.at<cv::Vec3b>(centre_on_board(10))[0], 200);
}

TEST(IsolateDigit, GivesTheSameForAnyPolarityContrastAndPlace) {
  const auto isolated = [](int paper, int ink, cv::Point shift) {
    cv::Mat board(kBoardSide, kBoardSide, CV_8UC3, cv::Scalar::all(paper));
    cv::putText(board, "4", centre_on_board(40) + cv::Point(-6, 6) + shift, cv::FONT_HERSHEY_SIMPLEX, 0.6,
                cv::Scalar::all(ink), 2);
    return isolate_digit(board, 40);
  };
  const cv::Mat plain = isolated(255, 0, {});
  EXPECT_GT(plain.at<uchar>(0, 0), 240);
  EXPECT_GT(cv::countNonZero(plain < 60), 50);
  EXPECT_LT(cv::norm(plain, isolated(30, 110, {2, -2}), cv::NORM_INF), 8);
}

}  // namespace
}  // namespace sudokusnap
