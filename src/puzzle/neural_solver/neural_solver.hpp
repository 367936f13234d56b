// Solving by a trained network alone, with no search behind it.
#pragma once

#include <memory>
#include <optional>

#include "board/rules.hpp"

namespace sudokusnap {

// One object and its copies serve one thread at a time.
class NeuralSolver {
 public:
  // The built-in weights unless others are given. Throws if the bytes are not a solver model.
  explicit NeuralSolver(std::string_view onnx = {});

  // It was trained on 9×9 with and without diagonals, and knows no other rules.
  static bool knows(const Rules& rules);

  // A full grid that keeps the clues and obeys the rules, or nothing if the network gave up. It says nothing
  // on whether the puzzle has other solutions.
  std::optional<Grid> solve(const Grid& puzzle, const Rules& rules = {});

 private:
  struct Network;
  std::shared_ptr<Network> network_;
};

}  // namespace sudokusnap
