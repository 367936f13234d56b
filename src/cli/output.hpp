// Writes that leave whole records and whole files, whatever goes wrong.
#pragma once

#include <filesystem>
#include <string_view>

namespace sudokusnap {

// Prints whole lines, unbuffered. If they cannot be written, says so and ends the process.
void print(std::string_view lines);

enum class Existing { replace, keep };

// The file appears whole or not at all. Throws Failure("write_failed"), naming the file.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                Existing existing = Existing::replace);

// The same, after making the folders that lead to it.
void write_file_with_folders(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sudokusnap
