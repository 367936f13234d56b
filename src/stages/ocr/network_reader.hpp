// Reads a whole 9×9 board at once: digits, givens against entries, which way is up, and marked diagonals.
#pragma once

#include <string_view>

#include "inference/network.hpp"
#include "ocr/board_reading.hpp"
#include "warp/warp.hpp"

namespace sudokusnap {

// One object serves one thread.
class NetworkReader {
 public:
  static constexpr int kCellSize = 32;  // Pixels, in the boards that it takes.

  // The careful one takes about four times as long.
  static NetworkReader quick();
  static NetworkReader careful();
  // Throws if the bytes are not an ONNX model.
  explicit NetworkReader(std::string_view onnx) : network_(onnx) {}

  // It knows the digits 1 to 9. `is_sudoku` and the diagonals are judged only for 9×9.
  BoardReading read(const Board& board);
  // Reads a blank board. That throws for a model that was made for another job, and takes the slowness out of
  // a network's first run.
  void try_out();

 private:
  BoardReading read_nine(const Board& board);

  Network network_;
};

}  // namespace sudokusnap
