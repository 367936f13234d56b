// Takes every input through the workers to the printer.
#pragma once

#include "cli/options.hpp"
#include "cli/printer.hpp"

namespace sudokusnap {

// Returns the exit code.
int run_batch(const Options& options, const Presentation& presentation);

}  // namespace sudokusnap
