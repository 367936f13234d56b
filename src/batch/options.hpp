// What to read, and how to show the results.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/options.hpp"

namespace sudokusnap {

enum class Format { text, line, json, csv, sdm, sdk, link };

struct BatchOptions {
  std::vector<std::string> inputs;
  std::string files_from;
  bool frames = false;  // Standard input is a stream of pictures.
  PipelineOptions pipeline;
  int jobs = 1;

  Format format = Format::text;
  bool colour = false;
  bool typed = false;  // Someone is typing the puzzles, and wants each answer at once.
  bool verbose = false;
  std::filesystem::path output;  // Overlays: one file, or a folder.
  std::filesystem::path pdf;     // Every overlay as a page.
  std::filesystem::path debug_dir;

  // For explain.
  std::optional<HintStage> hint;
  std::filesystem::path steps_page;
};

}  // namespace sudokusnap
