// The training code cuts its boards in the same way, in models/train/vision/board.py.

#include "warp/warp.hpp"

#include "mesh/geometry.hpp"
#include "preprocess/preprocess.hpp"

namespace sudokusnap {
namespace {

// A picture is halved until it shrinks by no more than this, so that sampling skips no stroke.
constexpr float kMostShrinking = 52.F / 32;

}  // namespace

Board straighten(const cv::Mat& picture, const Mesh& mesh, int cell_size) {
  cv::Mat source = picture;
  Mesh within = mesh;
  // OpenCV cannot sample a picture with a side beyond the range of 16 bits.
  while (within.cell_size() > kMostShrinking * static_cast<float>(cell_size) ||
         std::max(source.cols, source.rows) >= SHRT_MAX) {
    source = halved(source);
    within = within.scaled(0.5F, 0.5F);
  }
  Board board{{}, mesh.side, cell_size};
  const int size = mesh.side * cell_size + 2 * board.margin();
  const auto in_cells = [&](int pixel) {
    return (static_cast<float>(pixel - board.margin()) + 0.5F) / static_cast<float>(cell_size);
  };
  cv::Mat_<cv::Point2f> where(size, size);
  for (int y = 0; y < size; ++y) {
    for (int column = 0; column < mesh.side; ++column) {
      // Within one cell a row of the board is a straight line, so two points give the rest.
      const int first = column == 0 ? 0 : board.margin() + column * cell_size;
      const int end = column == mesh.side - 1 ? size : board.margin() + (column + 1) * cell_size;
      const cv::Point2f start = within.point(in_cells(first), in_cells(y));
      const cv::Point2f step = (within.point(in_cells(end - 1), in_cells(y)) - start) / (end - 1 - first);
      for (int x = first; x < end; ++x) where(y, x) = start + step * (x - first) - cv::Point2f(0.5F, 0.5F);
    }
  }
  cv::remap(source, board.pixels, where, cv::noArray(), cv::INTER_LINEAR);
  return board;
}

CloseUp close_up(const cv::Mat& picture, const Mesh& mesh, int size, float grid_size) {
  const float near = (static_cast<float>(size) - grid_size) / 2;
  const Mesh square = Mesh::square(1, {near, near}, grid_size);
  const cv::Matx33d to_picture = cv::getPerspectiveTransform(square.corners(), mesh.corners());
  // Warping samples single points, so it is done at twice the size and averaged. OpenCV counts from pixel
  // centres.
  const cv::Matx33d from_double(0.5, 0, 0.25, 0, 0.5, 0.25, 0, 0, 1);
  const cv::Matx33d to_centres(1, 0, -0.5, 0, 1, -0.5, 0, 0, 1);
  cv::Mat grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  cv::Mat flat;
  cv::warpPerspective(grey, flat, to_centres * to_picture * from_double, cv::Size(size, size) * 2,
                      cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  return {halved(flat), to_picture};
}

}  // namespace sudokusnap
