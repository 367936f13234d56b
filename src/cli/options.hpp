// What the command line asks for, checked once.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "logic/logic.hpp"
#include "pipeline/pipeline.hpp"

namespace sudokusnap {

inline constexpr int kExitFellShort = 1;
inline constexpr int kExitError = 2;

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Command { solve, check, explain, generate };
enum class Format { text, line, json, csv };

// Pages such as "2", "3-5", "7-" or "1,4-6". Without any range, every page.
class PageRanges {
 public:
  PageRanges() = default;
  explicit PageRanges(std::string_view text);  // Throws UsageError.

  [[nodiscard]] bool contains(std::int64_t page) const;

 private:
  std::vector<std::pair<int, int>> ranges_;
};

// "r3c5=7", "r3c5=7:entry", "r3c5=7:given" or "r3c5=.". Throws UsageError.
Correction parse_correction(std::string_view text);

struct CheckOptions {
  double min_accuracy = 1;
  std::filesystem::path baseline;
  bool write_labels = false;
  bool require_labels = false;
  std::filesystem::path junit;
  std::filesystem::path html;
};

struct GenerateOptions {
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::optional<Difficulty> difficulty;
};

struct Options {
  Command command = Command::solve;
  std::vector<std::string> inputs;
  std::string files_from;
  Format format = Format::text;
  std::filesystem::path output;      // Overlays, for solve.
  std::filesystem::path steps_page;  // For explain.
  bool all = false;
  PageRanges pages;
  std::optional<std::int64_t> index;
  PipelineOptions pipeline;
  bool mistakes_only = false;
  bool hint = false;
  int jobs = 1;
  std::filesystem::path debug_dir;
  bool timings = false;
  bool quiet = false;
  bool verbose = false;
  CheckOptions check;
  GenerateOptions generate;
};

// The options, or the text that --help or --version asks for. Throws UsageError.
std::variant<Options, std::string> parse_arguments(std::vector<std::string> arguments);

}  // namespace sudokusnap
