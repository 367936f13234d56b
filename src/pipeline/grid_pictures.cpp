#include "pipeline/grid_pictures.hpp"

#include "markings/markings.hpp"
#include "ocr/network_reader.hpp"

namespace sudokusnap {

void GridPictures::turn(Pose pose) {
  if (pose.mirrored) mesh_ = mesh_.mirrored();
  for (int turn = 0; turn < pose.turns; ++turn) mesh_ = mesh_.turned();
  boards_.clear();
  surroundings_.clear();
  cells_.clear();
  edges_.clear();
}

Board GridPictures::straightened(const Mesh& mesh, int cell_size) {
  const float needed = kEnoughCell * static_cast<float>(cell_size) / NetworkReader::kCellSize;
  const GridView view = view_of(picture_, mesh, needed, observer_);
  return timed(observer_, "warp", [&] { return straighten(view.pixels, view.mesh, cell_size); });
}

const Board& GridPictures::board(int cell_size) {
  Board& board = boards_[cell_size];
  if (board.pixels.empty()) {
    board = straightened(mesh_, cell_size);
    if (observer_.wants_pictures()) observer_.show("board", board.pixels);
  }
  return board;
}

const Board& GridPictures::surroundings(int cell_size) {
  Board& board = surroundings_[cell_size];
  if (board.pixels.empty()) board = straightened(mesh_.widened(), cell_size);
  return board;
}

const std::vector<CellImage>& GridPictures::cells(int cell_size) {
  std::vector<CellImage>& cells = cells_[cell_size];
  if (cells.empty()) {
    const Board& whole = board(cell_size);
    cells = timed(observer_, "cells", [&] { return split_cells(whole); });
    if (observer_.wants_pictures()) observer_.show("cells", draw_cells(cells));
  }
  return cells;
}

Glyphs GridPictures::glyphs(Symbols symbols, const std::function<bool(Cell)>& is_wanted) {
  // Pixels. The digits of other grids are often small in their cells, and gain from what detail there is.
  constexpr int kFineCell = 72;
  const std::vector<CellImage>& all =
      cells(mesh_.side != kClassicSide && mesh_.cell_size() > kFineCell ? kFineCell : kGlyphBoardCell);
  Glyphs glyphs(all.size());
  timed(observer_, "cells", [&] {
    for (Cell cell = 0; cell < std::ssize(all); ++cell) {
      if (is_wanted(cell)) glyphs[cell] = isolate_glyph(all[cell], symbols);
    }
  });
  if (observer_.wants_pictures()) observer_.show("glyphs", draw_glyphs(glyphs));
  return glyphs;
}

const std::vector<Edge>& GridPictures::edges() {
  if (edges_.empty()) {
    const std::vector<CellImage>& all = cells(kMarkingsCell);
    edges_ = timed(observer_, "markings", [&] { return measure_edges(board(kMarkingsCell), all); });
    if (observer_.wants_pictures()) observer_.show("markings", draw_edges(board(kMarkingsCell), edges_));
  }
  return edges_;
}

bool GridPictures::lines_run_on() {
  return mesh_.side != kLargestWidth && do_lines_run_on(surroundings(kMarkingsCell));
}

}  // namespace sudokusnap
