// The trained network, one step at a time. models/train/solver makes it.
#pragma once

#include <array>
#include <filesystem>
#include <opencv2/dnn.hpp>

#include "neural/neural.hpp"

namespace sudokusnap {

// The network's favourite digit for each cell, and the probability that it gives it.
struct Belief {
  Grid digits;
  std::array<float, kCells> confidence;
};

class NeuralSolver::Network {
 public:
  explicit Network(const std::filesystem::path& model);

  // Forgets the earlier steps.
  void reset();
  Belief step(const Grid& clues, Variant variant);

 private:
  cv::dnn::Net net_;
  cv::Mat state_;
};

}  // namespace sudokusnap
