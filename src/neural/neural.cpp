#include "neural/neural.hpp"

#include <numeric>

#include "neural/network.hpp"

namespace sudokusnap {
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

void fix_most_confident(const Belief& belief, Grid& clues) {
  std::optional<Cell> best;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (clues[cell] != 0 || belief.confidence[cell] >= kSettled) continue;
    if (!best || belief.confidence[cell] > belief.confidence[*best]) best = cell;
  }
  if (best) clues[*best] = belief.digits[*best];
}

}  // namespace

NeuralSolver::NeuralSolver(const std::filesystem::path& model) : network_(std::make_unique<Network>(model)) {}
NeuralSolver::NeuralSolver(NeuralSolver&&) noexcept = default;
NeuralSolver& NeuralSolver::operator=(NeuralSolver&&) noexcept = default;
NeuralSolver::~NeuralSolver() = default;

std::optional<Grid> NeuralSolver::solve(const Grid& puzzle, Variant variant) {
  if (!clashing_cells(puzzle, variant).empty()) return std::nullopt;
  network_->reset();
  Grid clues = puzzle;
  float high = 0;
  int stalled = 0;
  for (int step = 0; step < kStepLimit; ++step) {
    const Belief belief = network_->step(clues, variant);
    if (solves(belief.digits, puzzle, variant)) return belief.digits;
    const float total = std::reduce(belief.confidence.begin(), belief.confidence.end());
    if (total > high + kLeastProgress) {
      high = total;
      stalled = 0;
    } else if (++stalled == kStallSteps) {
      fix_most_confident(belief, clues);
      high = 0;
    }
  }
  return std::nullopt;
}

}  // namespace sudokusnap
