// From probabilities and rules to the most likely puzzle, and whether to stand behind it.
#pragma once

#include <optional>
#include <span>

#include "board/verdict.hpp"
#include "reading/reading.hpp"
#include "reconcile/correction.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {

struct ReconcileOptions {
  Rules rules;
  bool may_add_diagonals = true;  // Where they are marked and needed.
  Engine engine = Engine::fast;
  int max_solutions = 2;
  bool repair = true;
};

Verdict reconcile(Reading reading, const ReconcileOptions& options,
                  std::span<const Correction> corrections = {});

// The verdict on digits that are known for certain.
Verdict judge(const Grid& givens, const Grid& entries, const ReconcileOptions& options,
              std::span<const Correction> corrections = {});

}  // namespace sudokusnap
