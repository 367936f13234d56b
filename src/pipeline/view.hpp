// A picture decoded at no larger a scale than a stage needs.
#pragma once

#include <opencv2/core.hpp>

#include "base/observer.hpp"
#include "image/image.hpp"
#include "mesh/mesh.hpp"

namespace sudokusnap {

// With at least `area` pixels, if the picture has so many.
cv::Mat pixels_of_area(Picture& picture, int area, Observer& observer);

struct GridView {
  cv::Mat pixels;
  Mesh mesh;  // In those pixels.
};

// With at least `cell_size` pixels across a cell, if the picture has so many. `mesh` is at full scale.
GridView view_of(Picture& picture, const Mesh& mesh, float cell_size, Observer& observer);

// Pixels across a cell. Below this, a larger scale shows the networks more.
inline constexpr float kEnoughCell = 30;

}  // namespace sudokusnap
