// Each returns the exit code, and throws UsageError or Failure for what ends the whole run.
#pragma once

#include "cli/options.hpp"

namespace sudokusnap {

int run_solve(const Options& options);
int run_check(const Options& options);
int run_explain(const Options& options);
int run_generate(const Options& options);

}  // namespace sudokusnap
