// Turns a verdict that cannot be stood behind into `uncertain`.
#pragma once

#include <string>
#include <vector>

#include "reconcile/reconcile.hpp"

namespace sudokusnap {

void withdraw(Verdict& verdict, const char* reason, std::string message);

// `marks` are phrases for what was seen.
void name_unknown_rules(Verdict& verdict, const std::vector<std::string>& marks,
                        const ReconcileOptions& options);

}  // namespace sudokusnap
