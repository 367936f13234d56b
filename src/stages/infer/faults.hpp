// Why a puzzle may have no solution or several, and what each reason costs.
#pragma once

#include <vector>

#include "infer/layouts.hpp"
#include "infer/marks.hpp"
#include "infer/search.hpp"

namespace sudokusnap {

struct Fault {
  Hypothesis::Kind kind;
  float cost;
};

class Faults {
 public:
  Faults(const Evidence& evidence, const Layouts& layouts, const InferOptions& options);

  // `puzzle` has the rules, the givens and their chances.
  [[nodiscard]] std::vector<Fault> of_no_solution(const Hypothesis& puzzle) const;
  [[nodiscard]] std::vector<Fault> of_several_solutions(const Hypothesis& puzzle,
                                                        const SolvableReading& reading,
                                                        SolutionCache& cache) const;
  // A caption may give them another meaning, or add a rule. So a puzzle with marks is never at fault itself.
  [[nodiscard]] std::vector<Fault> of_marks(const Hypothesis& puzzle, const MarkCandidates& marks) const;

 private:
  // A fault of the puzzle's own takes a clear reading, since a misread clue looks just the same.
  [[nodiscard]] std::vector<Fault> if_read_right(Fault fault, float certainty, bool rules_are_plain) const;

  const Evidence& evidence_;
  const Layouts& layouts_;
  const InferOptions& options_;
};

}  // namespace sudokusnap
