#include "preprocess/preprocess.hpp"

#include <opencv2/imgproc.hpp>

namespace sudokusnap {
namespace {

// These four are part of the networks' input format; models/train/vision/networks.py has the same.
constexpr int kSurroundings = 31;    // Pixels: about one cell.
constexpr int kContrastWindow = 47;  // Pixels: enough to take in some lines from anywhere in a cell.
constexpr double kContrastGain = 1.5;
constexpr double kLeastContrast = 2;  // Grey levels, so that blank paper's noise is not raised to ink.

cv::Mat box_mean(const cv::Mat& image, int side) {
  cv::Mat mean;
  cv::boxFilter(image, mean, CV_32F, {side, side}, {-1, -1}, true, cv::BORDER_REPLICATE);
  return mean;
}

}  // namespace

cv::Mat halved(const cv::Mat& picture) {
  const cv::Size half(picture.cols / 2, picture.rows / 2);
  if (half.empty()) return picture;
  cv::Mat result;
  cv::resize(picture(cv::Rect({}, half * 2)), result, half, 0, 0, cv::INTER_AREA);
  return result;
}

cv::Mat grey_at_size(const cv::Mat& bgr, cv::Size size) {
  cv::Mat grey;
  cv::cvtColor(bgr, grey, cv::COLOR_BGR2GRAY);
  // Exact halving is several times quicker than averaging by any other factor.
  while (grey.cols >= 2 * size.width && grey.rows >= 2 * size.height && grey.cols % 2 + grey.rows % 2 == 0) {
    grey = halved(grey);
  }
  cv::resize(grey, grey, size, 0, 0, size.area() < grey.size().area() ? cv::INTER_AREA : cv::INTER_LINEAR);
  return grey;
}

cv::Mat even_lighting(const cv::Mat& grey) {
  cv::Mat detail = box_mean(grey, kSurroundings);
  cv::subtract(grey, detail, detail, cv::noArray(), CV_32F);
  cv::Mat contrast = box_mean(cv::abs(detail), kContrastWindow);
  contrast.convertTo(contrast, CV_32F, kContrastGain, kLeastContrast);
  cv::divide(detail, contrast, detail);
  return detail;
}

std::vector<cv::Mat> board_planes(const cv::Mat& board) {
  constexpr double kLeastSpread = 8;  // Grey levels; part of the input format.
  cv::Mat grey;
  cv::cvtColor(board, grey, cv::COLOR_BGR2GRAY);
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(grey, mean, deviation);
  const double gain = 1 / (deviation[0] + kLeastSpread);

  std::vector<cv::Mat> planes;
  cv::split(board, planes);
  for (cv::Mat& plane : planes) plane.convertTo(plane, CV_32F, gain, -cv::mean(plane)[0] * gain);
  planes.push_back(even_lighting(grey));
  return planes;
}

cv::Mat draw_lighting(const cv::Mat& lit) {
  cv::Mat picture;
  lit.convertTo(picture, CV_8U, 40, 160);
  return picture;
}

}  // namespace sudokusnap
