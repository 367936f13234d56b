// Reads a straightened board into probabilities.
#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core/mat.hpp>

#include "board/reading.hpp"

namespace sudokusnap {

// How a board must be renumbered to be upright: mirrored first, if at all, then turned.
struct Pose {
  bool mirrored = false;
  int turns = 0;

  bool operator==(const Pose&) const = default;
};

struct BoardReading {
  Reading reading;  // Of the board as it was shown, so of no use unless it was upright.
  Pose pose;
  float is_sudoku = 1;  // In whichever pose.
};

// A reader fills in what it can tell, and may build on what an earlier one left. One object serves one
// thread.
class Reader {
 public:
  virtual ~Reader() = default;
  virtual void read(const cv::Mat& board, BoardReading& result) = 0;
};

// The networks tell everything. The careful one takes about four times as long.
std::unique_ptr<Reader> quick_network();
std::unique_ptr<Reader> careful_network();
// Throws Failure("bad_model", ...) unless the file is a reader's ONNX model.
std::unique_ptr<Reader> network_from(const std::filesystem::path& model);

// Tesseract tells only which digit a cell holds, where a network has found that it holds one.
enum class TesseractRole {
  second_opinion,  // On doubtful print, weighed against the network's.
  sole_judge,
};

// With an empty path, the built-in model is loaded when a digit first needs it. A file is loaded at once, and
// throws Failure("bad_model", ...) if it cannot be used.
std::unique_ptr<Reader> tesseract_reader(TesseractRole role, const std::filesystem::path& model = {});

}  // namespace sudokusnap
