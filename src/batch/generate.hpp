// Prints a series of new puzzles as CSV, and lays them out for a printer.
#pragma once

#include <cstdint>
#include <optional>

#include "batch/console.hpp"
#include "explain/explain.hpp"

namespace sudokusnap {

struct GenerateOptions {
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::optional<Difficulty> difficulty;
  Variant variant;
  int side = kClassicSide;
  std::filesystem::path pdf;
};

void run_generate(const GenerateOptions& options, int jobs, Console& console);

}  // namespace sudokusnap
