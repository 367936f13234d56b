// A picture seen through a mesh: positions are in cells from the grid's top left, wherever the paper lies.
#pragma once

#include <opencv2/core/mat.hpp>

#include "board/grid.hpp"
#include "mesh/mesh.hpp"
#include "overlay/shape.hpp"

namespace sudokusnap::overlay {

float brightness(const Colour& colour);

// What a cell looks like before anything is drawn in it.
struct Background {
  Colour colour;
  bool marked = false;  // It holds pencil notes, candidates or other strokes.
};

class Canvas {
 public:
  // Shares the picture's pixels.
  Canvas(cv::Mat bgr, Mesh mesh) : picture_(std::move(bgr)), mesh_(std::move(mesh)) {}

  [[nodiscard]] int side() const { return mesh_.side; }
  [[nodiscard]] cv::Point2f centre_of(Cell cell) const;
  [[nodiscard]] Background background(Cell cell) const;

  // The outline is bent onto the mesh before it becomes pixels, so its edges are smooth and sharp at any
  // size.
  void fill(const Shape& shape, cv::Point2f origin, const Colour& colour, float opacity = 1) {
    paint(shape, origin, colour, opacity, false);
  }
  // Lightens nothing, so that what is printed there stays as legible.
  void tint(const Shape& shape, cv::Point2f origin, const Colour& colour, float opacity) {
    paint(shape, origin, colour, opacity, true);
  }

 private:
  void paint(const Shape& shape, cv::Point2f origin, const Colour& colour, float opacity,
             bool never_lightens);

  cv::Mat picture_;
  Mesh mesh_;
};

}  // namespace sudokusnap::overlay
