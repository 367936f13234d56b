// The trained network, one step at a time. models/train/solver makes it.
#pragma once

#include <array>
#include <opencv2/dnn.hpp>

#include "neural_solver/neural_solver.hpp"

namespace sudokusnap {

// The network's likeliest digit for each cell, and the probability that it gives it.
struct Prediction {
  Grid digits;
  std::array<float, kClassicCells> confidence;
};

class NeuralSolver::Network {
 public:
  explicit Network(std::string_view onnx);

  // Forgets the earlier steps.
  void reset();
  Prediction step(const Grid& clues, const Rules& rules);

 private:
  cv::dnn::Net net_;
  cv::Mat state_;
};

}  // namespace sudokusnap
