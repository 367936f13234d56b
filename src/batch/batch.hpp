// Takes every input through the workers to the printer.
#pragma once

#include "batch/presentation.hpp"

namespace sudokusnap {

// Throws UsageError or Failure for what ends the whole run.
Tally run_batch(const BatchOptions& options, const Presentation& presentation, Console& console);

}  // namespace sudokusnap
