// Finds the pictures in a folder.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "files/input_file.hpp"

namespace sudokusnap {

// Whether the name is one that an overlay is given in a folder.
bool is_overlay_name(const std::filesystem::path& path);

// Each gets a path within the folder that is walked.
struct FolderVisitor {
  std::function<void(const std::filesystem::path&)> on_picture;
  std::function<void(const std::filesystem::path&, const Failure&)> on_failure;
  // Hidden files and folders, other files, overlays, and links back to a folder that is being walked.
  std::function<void(const std::filesystem::path&)> on_passed_over;
};

// Depth first, with each folder's names in the order of their bytes. Links are followed.
void walk_folder(const std::filesystem::path& root, const FolderVisitor& visitor);

}  // namespace sudokusnap
