// From probabilities and markings to the most likely puzzle, and whether to stand behind it.
#pragma once

#include <optional>
#include <span>

#include "board/verdict.hpp"
#include "reading/reading.hpp"
#include "reconcile/correction.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {

// The reasons of an `uncertain` verdict.
inline constexpr const char* kDoubtfulReading = "doubtful_reading";
inline constexpr const char* kUnsupportedVariant = "unsupported_variant";
inline constexpr const char* kSolverGaveUp = "solver_gave_up";

struct ReconcileOptions {
  std::optional<Variant> variant;  // Unset: as the markings show.
  Engine engine = Engine::fast;
  int max_solutions = 2;
  bool repair = true;
  std::optional<SearchBudget> budget;  // For each verdict.
};

Verdict reconcile(Reading reading, const ReconcileOptions& options,
                  std::span<const Correction> corrections = {});

// The verdict on digits and rules that are known for certain.
Verdict judge(const Grid& givens, const Grid& entries, const Rules& rules, const ReconcileOptions& options,
              std::span<const Correction> corrections = {});

// For an `unsolvable` verdict without entries: names the digits whose removal would give a solution.
void add_suspects(Verdict& verdict);

}  // namespace sudokusnap
