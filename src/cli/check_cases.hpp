// Finds the pictures that check looks at, and reads them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "check/check.hpp"
#include "cli/options.hpp"

namespace sudokusnap {

// The cases of a folder, a picture or a table of labels, less those that --pages or --index rule out.
// Nothing for any other file, which is then a data set.
std::optional<std::vector<Case>> cases_at(const std::filesystem::path& path, const Options& options);

// For a case that has a label or an error.
Outcome check_case(Pipeline& pipeline, const Options& options, const Case& checked);

// Writes a sidecar or a draft for each unlabelled case. Throws Failure when one cannot be written.
void write_labels(const Options& options, const std::vector<Case>& cases);

}  // namespace sudokusnap
