// Runs another program, without a shell.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace sudokusnap::image {

struct ProcessLimits {
  std::chrono::milliseconds time;
  std::size_t output_bytes;
};

struct ProcessResult {
  enum class End { succeeded, failed, not_installed, over_limit };

  End end = End::failed;
  std::string output;
  std::string errors;  // Only their beginning, when there are many.
};

// Finds `arguments[0]` on the PATH and runs it with the open file `input` as its standard input. A program
// that passes a limit is killed. Throws std::system_error when the system has no room for it.
ProcessResult run_process(std::vector<std::string> arguments, int input, const ProcessLimits& limits);

}  // namespace sudokusnap::image
