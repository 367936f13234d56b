// Finds the pictures that check looks at, and reads them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "check/check.hpp"
#include "check/run.hpp"
#include "pipeline/pipeline.hpp"

namespace sudokusnap {

// The cases of a folder, a picture or a table of labels, less those that --pages or --index rule out.
// Nothing for any other file, which is then a data set.
std::optional<std::vector<Case>> cases_at(const std::filesystem::path& path, const BatchOptions& options);

// For a case that has a label or an error.
Outcome check_case(Pipeline& pipeline, const BatchOptions& options, const Case& checked, bool with_snapshot,
                   Console& console);

// Writes a sidecar or a draft for each unlabelled case. Throws Failure when one cannot be written.
void write_labels(const BatchOptions& options, const std::vector<Case>& cases, Console& console);

}  // namespace sudokusnap
