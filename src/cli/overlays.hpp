// Where overlays go, and writing them there.
#pragma once

#include <cstddef>
#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <set>
#include <string_view>
#include <unordered_map>

#include "cli/inputs.hpp"
#include "cli/options.hpp"
#include "cli/walk.hpp"

namespace sudokusnap {

// Whether --output names one file, rather than a folder.
bool is_picture_name(const std::filesystem::path& output);

// Asked in input order by one thread, so that a clash falls on the same input with any number of workers.
class OverlayNames {
 public:
  explicit OverlayNames(const Options& options);

  // Throws Failure("name_clash") if another input's overlays have this input's name.
  void claim(const Input& input);

  // Empty without --output. `part` tells one input's overlays apart, as ".p3" does.
  // Throws Failure("name_clash") if an input is there, or UsageError if --output itself names it.
  [[nodiscard]] std::filesystem::path path_for(const Input& input, std::string_view part) const;

 private:
  std::filesystem::path output_;
  bool names_can_clash_;
  std::set<FileIdentity> arguments_;
  std::unordered_map<std::size_t, std::size_t> claims_;  // Hashes, from an overlay's name to its input's.
};

// Throws Failure.
void write_overlay(const Options& options, const std::filesystem::path& path, const cv::Mat& picture);

}  // namespace sudokusnap
