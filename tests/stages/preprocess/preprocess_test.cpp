#include "preprocess/preprocess.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace sudokusnap {
namespace {

cv::Mat ruled_paper(int paper, int ink) {
  cv::Mat grey(200, 200, CV_8U, cv::Scalar(paper));
  for (int x = 10; x < grey.cols; x += 20) grey.col(x) = ink;
  return grey;
}

TEST(EvenLighting, ALineInDeepShadowIsNearlyAsStrongAsOneInLight) {
  const float lit = even_lighting(ruled_paper(240, 40)).at<float>(100, 110);
  const float shaded = even_lighting(ruled_paper(60, 10)).at<float>(100, 110);
  EXPECT_LT(lit, -3);
  EXPECT_NEAR(shaded / lit, 1, 0.2);
}

TEST(EvenLighting, DarkModeDiffersOnlyInSign) {
  const cv::Mat sum = even_lighting(ruled_paper(240, 40)) + even_lighting(ruled_paper(15, 215));
  EXPECT_LT(cv::norm(sum, cv::NORM_INF), 1e-3);
}

TEST(EvenLighting, FaintNoiseIsNotRaisedToInk) {
  cv::Mat grey(100, 100, CV_8U);
  cv::RNG(1).fill(grey, cv::RNG::UNIFORM, 199, 202);
  EXPECT_LT(cv::norm(even_lighting(grey), cv::NORM_INF), 0.5);
}

TEST(GreyAtSize, KeepsALineFinerThanTheNewPixels) {
  for (const int side : {800, 801}) {
    cv::Mat picture(side, side, CV_8UC3, cv::Scalar::all(255));
    picture.col(403) = cv::Scalar::all(0);
    const cv::Mat grey = grey_at_size(picture, {100, 100});
    EXPECT_NEAR(grey.at<uchar>(50, 50), 255 - 32, 2) << side;
  }
}

TEST(Halved, DropsAnOddEdgeAndLeavesASliverAlone) {
  EXPECT_EQ(halved(cv::Mat::zeros(7, 9, CV_8U)).size(), cv::Size(4, 3));
  EXPECT_EQ(halved(cv::Mat::zeros(1, 9, CV_8U)).size(), cv::Size(9, 1));
}

}  // namespace
}  // namespace sudokusnap
