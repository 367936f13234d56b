// A second, closer look at a doubtful digit. This network, trained mostly on handwriting, and the board
// readers seldom err in one way.
#pragma once

#include "evidence/evidence.hpp"
#include "inference/network.hpp"
#include "ocr/cell_crop.hpp"

namespace sudokusnap {

struct CloserLook {
  Cell cell;
  // Of a player's ink on paper, so that a close look can tell whether it is struck out. Only the rest of the
  // board can tell a faint digit from a ghost.
  bool is_firm;
  bool is_light;  // Whether the ink is lighter than its ground.
};

// The doubtful digits, the cells that may be covered, and all handwritten entries, since those show how the
// writer forms each digit.
std::vector<CloserLook> closer_looks_at(const Evidence& evidence);

// One object serves one thread.
class HandwritingReader {
 public:
  HandwritingReader();

  // Pools its opinion with the one in `seen`, and adds the form. The board has kCropCell pixels to a cell.
  void reread(const Board& board, CloserLook look, CellReading& seen);

 private:
  Network network_;
};

}  // namespace sudokusnap
