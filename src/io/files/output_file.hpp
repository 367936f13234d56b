// Writes that leave whole files, whatever goes wrong.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/failure.hpp"

namespace sudokusnap {

enum class WriteMode {
  replace,
  replace_and_make_folders,
  never_replace,
};

// The file appears whole or not at all. Throws Failure("write_failed"), naming the file.
void write_file(const std::filesystem::path& path, std::string_view bytes, WriteMode mode);

// Whether the path is a device or a pipe. write_file() writes into those, and may wait for their reader.
bool is_stream(const std::filesystem::path& path);

// Removes from `bytes` what it has written. Returns 0 or the error's number.
int write_all(int descriptor, std::string_view& bytes);

Failure write_failure(const std::filesystem::path& path, int error);

}  // namespace sudokusnap
