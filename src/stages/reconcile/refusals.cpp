#include "reconcile/refusals.hpp"

#include "base/words.hpp"

namespace sudokusnap {

void withdraw(Verdict& verdict, const char* reason, std::string message) {
  verdict.status = Status::uncertain;
  verdict.reason = reason;
  verdict.message = std::move(message);
  verdict.solution.reset();
  verdict.examples.clear();
  verdict.mistakes.clear();
  verdict.unchecked.clear();
}

void name_unknown_rules(Verdict& verdict, const std::vector<std::string>& marks,
                        const ReconcileOptions& options) {
  // Handwriting and an app's highlights can pass for such marks.
  withdraw(verdict, kUnsupportedVariant,
           "This puzzle seems to have " + listed(marks, "and") +
               ", which may stand for rules that sudokusnap does not know, and its givens alone do not "
               "settle it." +
               (options.variant ? "" : " If they stand for nothing, name its rules with --variant."));
}

}  // namespace sudokusnap
