// Ends a search that has gone on too long.
#pragma once

#include <cstdint>

#include "solver/solver.hpp"

namespace sudokusnap {

class NodeCounter {
 public:
  // `shared` may be null.
  NodeCounter(std::int64_t most_between_solutions, SearchBudget* shared)
      : most_(most_between_solutions), shared_(shared) {}

  void count(std::int64_t nodes) {
    since_solution_ += nodes;
    if (shared_ != nullptr) shared_->nodes -= nodes;
    if (since_solution_ > most_ || (shared_ != nullptr && shared_->nodes < 0)) throw SearchTooLong();
  }

  void note_solution() { since_solution_ = 0; }

 private:
  std::int64_t most_;
  std::int64_t since_solution_ = 0;
  SearchBudget* shared_;
};

}  // namespace sudokusnap
