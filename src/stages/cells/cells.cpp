#include "cells/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace sudokusnap {
namespace {

// In cells from each side: the part that is clear of the lines even where the mesh is a little off.
constexpr float kInsetAcross = 0.19F;
constexpr float kInsetDown = 0.14F;
// The share of that part which even a fine 1 covers.
constexpr float kLeastStroke = 0.025F;

float brightness(const cv::Vec3f& colour) {
  return colour.dot({0.114F, 0.587F, 0.299F});
}

using Histogram = std::array<int, 256>;

int quantile(const Histogram& counts, int total, float share) {
  int level = 0;
  for (int below = counts[0]; static_cast<float>(below) < share * static_cast<float>(total);)
    below += counts[++level];
  return level;
}

void measure(const cv::Mat3b& middle, const cv::Mat1b& grey, CellImage& cell) {
  Histogram all{};
  Histogram rim{};
  for (int y = 0; y < grey.rows; ++y) {
    for (int x = 0; x < grey.cols; ++x) ++all[grey(y, x)];
    for (const int x : {0, 1, grey.cols - 2, grey.cols - 1}) ++rim[grey(y, x)];
  }
  for (int x = 0; x < grey.cols; ++x) {
    for (const int y : {0, 1, grey.rows - 2, grey.rows - 1}) ++rim[grey(y, x)];
  }
  // A bold digit may cover half of the middle, and an M both of its sides, but neither most of its rim.
  const int paper = quantile(rim, 4 * (grey.rows + grey.cols), 0.5F);
  const auto total = static_cast<int>(grey.total());
  const int darkest = quantile(all, total, kLeastStroke);
  const int lightest = quantile(all, total, 1 - kLeastStroke);
  const int depth = paper - darkest >= lightest - paper ? darkest - paper : lightest - paper;

  std::array<cv::Vec4f, 2> sums{};  // Of paper and of ink, each with its count.
  int inked = 0;
  for (int y = 0; y < grey.rows; ++y) {
    for (int x = 0; x < grey.cols; ++x) {
      const int along = (grey(y, x) - paper) * depth;
      const cv::Vec3b& colour = middle(y, x);
      inked += 2 * along > depth * depth ? 1 : 0;
      if (4 * std::abs(along) <= depth * depth) sums[0] += cv::Vec4f(colour[0], colour[1], colour[2], 1);
      if (4 * along >= 3 * depth * depth) sums[1] += cv::Vec4f(colour[0], colour[1], colour[2], 1);
    }
  }
  cell.paper = cv::Vec3f(sums[0].val) / sums[0][3];
  cell.ink = cv::Vec3f(sums[1].val) / sums[1][3];
  cell.coverage = static_cast<float>(inked) / static_cast<float>(total);
}

}  // namespace

float CellImage::contrast() const {
  constexpr float kBlackLevel = 16;  // Keeps the noise of a black ground from counting as strong ink.
  return (brightness(paper) - brightness(ink)) / (std::max(brightness(paper), brightness(ink)) + kBlackLevel);
}

std::vector<CellImage> split_cells(const Board& board) {
  cv::Mat grey;
  cv::cvtColor(board.pixels, grey, cv::COLOR_BGR2GRAY);
  const cv::Point inset(cv::Point2f(kInsetAcross, kInsetDown) * board.cell_size);
  const cv::Point margin(board.margin(), board.margin());
  std::vector<CellImage> cells(static_cast<std::size_t>(board.side) * board.side);
  for (int index = 0; index < std::ssize(cells); ++index) {
    const cv::Rect area = board.area_of(index);
    const cv::Rect middle(area.tl() + inset, area.br() - inset);
    cells[index].pixels = board.pixels(cv::Rect(area.tl() - margin, area.br() + margin));
    measure(board.pixels(middle), grey(middle), cells[index]);
  }
  return cells;
}

cv::Mat draw_cells(const std::vector<CellImage>& cells) {
  std::vector<cv::Mat> pictures;
  for (const CellImage& cell : cells) {
    const cv::Mat& picture = pictures.emplace_back(cell.pixels.clone());
    const cv::Mat bar = picture.rowRange(picture.rows * 7 / 8, picture.rows);
    bar.colRange(0, bar.cols / 2) = cv::Scalar(cell.paper);
    bar.colRange(bar.cols / 2, bar.cols) = cv::Scalar(cell.ink);
  }
  return contact_sheet(pictures);
}

cv::Mat contact_sheet(const std::vector<cv::Mat>& pictures) {
  constexpr int kGap = 4;
  const int side = cvRound(std::sqrt(pictures.size()));
  const cv::Size pitch = pictures.front().size() + cv::Size(kGap, kGap);
  cv::Mat sheet(pitch * side + cv::Size(kGap, kGap), pictures.front().type(), cv::Scalar::all(128));
  for (int index = 0; index < std::ssize(pictures); ++index) {
    const cv::Point place(kGap + index % side * pitch.width, kGap + index / side * pitch.height);
    pictures[index].copyTo(sheet(cv::Rect(place, pictures[index].size())));
  }
  return sheet;
}

}  // namespace sudokusnap
