#include "pipeline/view.hpp"

#include <algorithm>
#include <cmath>

namespace sudokusnap {
namespace {

// Pixels. Decoding at this size is hardly slower than at any smaller one, and serves most pictures
// throughout.
constexpr int kLeastLongSide = 600;

cv::Mat pixels_at_scale(Picture& picture, double scale, Observer& observer) {
  const int long_side = cvCeil(std::max(picture.size().width, picture.size().height) * std::min(scale, 1.0));
  return timed(observer, "decode", [&] { return picture.pixels(std::max(long_side, kLeastLongSide)); });
}

}  // namespace

cv::Mat pixels_of_area(Picture& picture, int area, Observer& observer) {
  return pixels_at_scale(picture, std::sqrt(area / static_cast<double>(picture.size().area())), observer);
}

GridView view_of(Picture& picture, const Mesh& mesh, float cell_size, Observer& observer) {
  cv::Mat pixels = pixels_at_scale(picture, cell_size / mesh.cell_size(), observer);
  return {pixels, mesh.rescaled(picture.size(), pixels.size())};
}

}  // namespace sudokusnap
