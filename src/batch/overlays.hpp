// Where overlays go, and writing them there.
#pragma once

#include <cstddef>
#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <set>
#include <string_view>
#include <unordered_map>

#include "batch/console.hpp"
#include "batch/inputs.hpp"
#include "batch/options.hpp"
#include "pipeline/pipeline.hpp"

namespace sudokusnap {

// Asked in input order by one thread, so that a clash falls on the same input with any number of workers.
class OverlayFiles {
 public:
  OverlayFiles(const BatchOptions& options, Console& console);

  // Throws Failure("name_clash") if another input's overlays have this input's name.
  void claim(const NamedInput& input);

  // `part` tells one input's overlays apart, as ".p3" does.
  // Throws Failure("name_clash") if an input is there, or UsageError if --output itself names it.
  [[nodiscard]] std::filesystem::path path_for(const NamedInput& input, std::string_view part) const;
  // Any thread may. Throws Failure.
  void write(const std::filesystem::path& path, const cv::Mat& overlay) const;

 private:
  Console& console_;
  std::filesystem::path output_;
  bool names_can_clash_;
  std::set<FileIdentity> arguments_;
  std::unordered_map<std::size_t, std::size_t> claims_;  // Hashes, from an overlay's name to its input's.
};

// Has the request's debug pictures written into a folder.
void save_debug_pictures(PageRequest& request, const std::filesystem::path& folder, Console& console);

}  // namespace sudokusnap
