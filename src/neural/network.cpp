#include "neural/network.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/core/utils/logger.hpp>
#include <span>
#include <stdexcept>

#include "board/verdict.hpp"
#include "network/network.hpp"

namespace sudokusnap {
namespace embedded {
std::string_view solver_model();
}

namespace {

constexpr int kChannels = 32;  // Numbers of state for each digit in each cell.
constexpr int kCandidates = kCells * kSide;

// The planes of the input "board".
enum Plane { kIsClue, kCellHasClue, kOnFallingDiagonal, kOnRisingDiagonal, kPlanes };

cv::Mat zeros(int channels) {
  return {std::vector{1, channels, kCells, kSide}, CV_32F, cv::Scalar(0)};
}

cv::Mat to_board(const Grid& clues, Variant variant) {
  cv::Mat board = zeros(kPlanes);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const auto mark_cell = [&](Plane plane) { std::fill_n(board.ptr<float>(0, plane, cell), kSide, 1.F); };
    if (clues[cell] != 0) {
      board.ptr<float>(0, kIsClue, cell)[clues[cell] - 1] = 1;
      mark_cell(kCellHasClue);
    }
    if (variant != Variant::diagonal) continue;
    if (row_of(cell) == column_of(cell)) mark_cell(kOnFallingDiagonal);
    if (row_of(cell) + column_of(cell) == kSide - 1) mark_cell(kOnRisingDiagonal);
  }
  return board;
}

Belief to_belief(const cv::Mat& logits) {
  Belief belief{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::span digits(logits.ptr<float>() + cell * kSide, kSide);
    const auto best = std::ranges::max_element(digits);
    float odds = 0;
    for (const float logit : digits) odds += std::exp(logit - *best);
    belief.digits[cell] = static_cast<Digit>(1 + best - digits.begin());
    belief.confidence[cell] = 1 / odds;
  }
  return belief;
}

}  // namespace

NeuralSolver::Network::Network(const std::filesystem::path& model) {
  const std::string bytes = model.empty() ? std::string(embedded::solver_model()) : read_model_file(model);
  // OpenCV prints what it is about to throw. Its log level is one for the whole process, so putting it back
  // could unmute another thread's load.
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  try {
    net_ = cv::dnn::readNetFromONNX(bytes.data(), bytes.size());
    reset();
    step(Grid{}, Variant::classic);  // A model for another job loads, and fails only here.
  } catch (const std::exception&) {
    throw Failure("bad_model", "The model " + model.string() +
                                   " is damaged, or is not an ONNX file from `models/train/run solver`.");
  }
}

void NeuralSolver::Network::reset() {
  state_ = zeros(kChannels);
}

Belief NeuralSolver::Network::step(const Grid& clues, Variant variant) {
  net_.setInput(state_, "state");
  net_.setInput(to_board(clues, variant), "board");
  std::vector<cv::Mat> outputs;
  net_.forward(outputs, std::vector<std::string>{"next_state", "logits"});
  if (outputs[0].size != state_.size || outputs[1].total() != kCandidates || !cv::checkRange(outputs[1])) {
    throw Failure("bad_model", "the solver model gives no usable numbers");
  }
  outputs[0].copyTo(state_);
  return to_belief(outputs[1]);
}

}  // namespace sudokusnap
