// Solving by a trained network alone, with no search behind it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "board/board.hpp"

namespace sudokusnap {

// One object serves one thread at a time.
class NeuralSolver {
 public:
  // Loads an ONNX file, or the built-in weights for an empty path. Throws Failure("bad_model", ...), naming
  // the file, if it is missing, corrupt or not a solver model.
  explicit NeuralSolver(const std::filesystem::path& model = {});
  NeuralSolver(NeuralSolver&&) noexcept;
  NeuralSolver& operator=(NeuralSolver&&) noexcept;
  ~NeuralSolver();

  // A full grid that keeps the clues and obeys the rules of `variant`, or nothing if the network gave up. It
  // says nothing on whether the puzzle has other solutions. The network is told which diagonals count, and
  // was trained on both variants.
  std::optional<Grid> solve(const Grid& puzzle, Variant variant = Variant::classic);

 private:
  class Network;
  std::unique_ptr<Network> network_;
};

}  // namespace sudokusnap
