#include "neural_solver/recurrent_network.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

namespace sudokusnap {
namespace embedded {
std::string_view solver_model();
}

namespace {

constexpr int kChannels = 32;  // Numbers of state for each digit in each cell.
constexpr int kCandidates = kClassicCells * kClassicSide;

// The planes of the input "board".
enum Plane { kIsClue, kCellHasClue, kOnFallingDiagonal, kOnRisingDiagonal, kPlanes };

cv::Mat zeros(int channels) {
  return {std::vector{1, channels, kClassicCells, kClassicSide}, CV_32F, cv::Scalar(0)};
}

cv::Mat to_board(const Grid& clues, const Rules& rules) {
  cv::Mat board = zeros(kPlanes);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    const auto mark_cell = [&](Plane plane) {
      std::fill_n(board.ptr<float>(0, plane, cell), kClassicSide, 1.F);
    };
    if (clues[cell] != 0) {
      board.ptr<float>(0, kIsClue, cell)[clues[cell] - 1] = 1;
      mark_cell(kCellHasClue);
    }
    if (!rules.layout().diagonals) continue;
    if (cell / kClassicSide == cell % kClassicSide) mark_cell(kOnFallingDiagonal);
    if (cell / kClassicSide + cell % kClassicSide == kClassicSide - 1) mark_cell(kOnRisingDiagonal);
  }
  return board;
}

Prediction to_prediction(const cv::Mat& logits) {
  Prediction prediction{};
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    const std::span digits(logits.ptr<float>() + cell * kClassicSide, kClassicSide);
    const auto best = std::ranges::max_element(digits);
    float odds = 0;
    for (const float logit : digits) odds += std::exp(logit - *best);
    prediction.digits[cell] = static_cast<Digit>(1 + best - digits.begin());
    prediction.confidence[cell] = 1 / odds;
  }
  return prediction;
}

}  // namespace

NeuralSolver::Network::Network(std::string_view onnx) {
  if (onnx.empty()) onnx = embedded::solver_model();
  net_ = cv::dnn::readNetFromONNX(onnx.data(), onnx.size());
  reset();
  step({}, {});  // A model for another job loads, and fails only here.
}

void NeuralSolver::Network::reset() {
  state_ = zeros(kChannels);
}

Prediction NeuralSolver::Network::step(const Grid& clues, const Rules& rules) {
  net_.setInput(state_, "state");
  net_.setInput(to_board(clues, rules), "board");
  std::vector<cv::Mat> outputs;
  net_.forward(outputs, std::vector<std::string>{"next_state", "logits"});
  if (outputs[0].size != state_.size || outputs[1].total() != kCandidates || !cv::checkRange(outputs[1])) {
    throw std::runtime_error("the solver model gives no usable numbers");
  }
  outputs[0].copyTo(state_);
  return to_prediction(outputs[1]);
}

}  // namespace sudokusnap
