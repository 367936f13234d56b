#include "neural_solver/neural_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <opencv2/dnn.hpp>
#include <span>
#include <stdexcept>

namespace sudokusnap {
namespace embedded {
std::string_view solver_model();
}

namespace {

// Steps before giving up, which take under a second. Most puzzles need fewer than 30.
constexpr int kStepLimit = 500;
// Steps without a new high in total confidence that count as a stall. A fixed cell is final, so haste
// loses puzzles; waiting uses up the step limit.
constexpr int kStallSteps = 12;
// The least rise in total confidence, in cells, that counts as a new high.
constexpr float kLeastProgress = 0.5F;
// Fixing a cell of this confidence or more would tell the network nothing new.
constexpr float kSettled = 0.995F;

constexpr int kChannels = 32;  // Numbers of state for each digit in each cell.
constexpr int kCandidates = kClassicCells * kClassicSide;

// The planes of the input "board".
enum Plane { kIsClue, kCellHasClue, kOnFallingDiagonal, kOnRisingDiagonal, kPlanes };

// The network's likeliest digit for each cell, and the probability that it gives it.
struct Prediction {
  Grid digits;
  std::array<float, kClassicCells> confidence;
};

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

void fix_most_confident(const Prediction& prediction, Grid& clues) {
  std::optional<Cell> best;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (clues[cell] != 0 || prediction.confidence[cell] >= kSettled) continue;
    if (!best || prediction.confidence[cell] > prediction.confidence[*best]) best = cell;
  }
  if (best) clues[*best] = prediction.digits[*best];
}

}  // namespace

// The trained network, one step at a time. models/train/solver makes it.
struct NeuralSolver::Network {
  cv::dnn::Net net;

  Prediction step(cv::Mat& state, const Grid& clues, const Rules& rules) {
    net.setInput(state, "state");
    net.setInput(to_board(clues, rules), "board");
    std::vector<cv::Mat> outputs;
    net.forward(outputs, std::vector<std::string>{"next_state", "logits"});
    if (outputs[0].size != state.size || outputs[1].total() != kCandidates || !cv::checkRange(outputs[1])) {
      throw std::runtime_error("the solver model gives no usable numbers");
    }
    outputs[0].copyTo(state);
    return to_prediction(outputs[1]);
  }
};

NeuralSolver::NeuralSolver(std::string_view onnx) : network_(std::make_shared<Network>()) {
  if (onnx.empty()) onnx = embedded::solver_model();
  network_->net = cv::dnn::readNetFromONNX(onnx.data(), onnx.size());
  cv::Mat state = zeros(kChannels);
  network_->step(state, {}, {});  // A model for another job loads, and fails only here.
}

bool NeuralSolver::knows(const Rules& rules) {
  return rules.is_classic_or_diagonal();
}

std::optional<Grid> NeuralSolver::solve(const Grid& puzzle, const Rules& rules) {
  if (!knows(rules) || !rules.clashing_cells(puzzle).empty()) return std::nullopt;
  cv::Mat state = zeros(kChannels);
  Grid clues = puzzle;
  float high = 0;
  int stalled = 0;
  for (int step = 0; step < kStepLimit; ++step) {
    const Prediction prediction = network_->step(state, clues, rules);
    if (rules.solves(prediction.digits, puzzle)) return prediction.digits;
    const float total = std::reduce(prediction.confidence.begin(), prediction.confidence.end());
    if (total > high + kLeastProgress) {
      high = total;
      stalled = 0;
    } else if (++stalled == kStallSteps) {
      fix_most_confident(prediction, clues);
      high = 0;
    }
  }
  return std::nullopt;
}

}  // namespace sudokusnap
