// How a command shows its records.
#pragma once

#include <functional>
#include <string>

#include "batch/console.hpp"
#include "batch/options.hpp"
#include "report/report.hpp"

namespace sudokusnap {

struct Presentation {
  std::string header;
  // Runs on any worker, and may turn the record into an error.
  std::function<void(std::string& out, Record&)> append;
  // If set, used instead when the whole run has only one record.
  std::function<void(std::string& out, const Record&)> append_alone;
};

Presentation present_solutions(const BatchOptions& options);

// It keeps references to its arguments.
Presentation present_explanations(const BatchOptions& options, Console& console);

}  // namespace sudokusnap
