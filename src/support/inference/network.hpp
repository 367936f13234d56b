// An ONNX network, run through OpenCV.
#pragma once

#include <cmath>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <span>
#include <string_view>
#include <vector>

namespace sudokusnap {

// One object serves one thread at a time.
class Network {
 public:
  // Throws cv::Exception for bytes that are not a model.
  explicit Network(std::string_view onnx);
  Network(Network&&) noexcept;
  Network& operator=(Network&&) noexcept;
  ~Network();

  // Float planes of one size in, float planes out. These are overwritten by the next run.
  std::vector<cv::Mat> run(std::span<const cv::Mat> planes);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

inline float probability_of(float log_odds) {
  return 1 / (1 + std::exp(-log_odds));
}

}  // namespace sudokusnap
