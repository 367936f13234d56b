// Runs the warp, cells and markings stages for one grid, each at most once for a size.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "cells/glyph.hpp"
#include "ocr/board_reading.hpp"
#include "pipeline/view.hpp"

namespace sudokusnap {

// Whether a grid of this size needs more than the digits 1 to 9.
inline bool has_symbols(int side) {
  return side > kClassicSide && side <= kLargestSide;
}

class GridPictures {
 public:
  GridPictures(Picture& picture, Mesh mesh, Observer& observer)
      : picture_(picture), mesh_(std::move(mesh)), observer_(observer) {}

  // In the picture's full-scale pixels.
  [[nodiscard]] const Mesh& mesh() const { return mesh_; }
  // Renumbers the mesh, and forgets all that was cut with it.
  void turn(Pose pose);

  const Board& board(int cell_size);
  // With one more cell on each side.
  const Board& surroundings(int cell_size);
  const std::vector<CellImage>& cells(int cell_size);
  Glyphs glyphs(Symbols symbols, const std::function<bool(Cell)>& is_wanted);
  const std::vector<Edge>& edges();
  bool lines_run_on();

 private:
  Board straightened(const Mesh& mesh, int cell_size);

  Picture& picture_;
  Mesh mesh_;
  Observer& observer_;
  std::map<int, Board> boards_;
  std::map<int, Board> surroundings_;
  std::map<int, std::vector<CellImage>> cells_;
  std::vector<Edge> edges_;
};

}  // namespace sudokusnap
