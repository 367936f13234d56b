// Cuts a stream of binary PPM or PGM pictures, as from ffmpeg, into its frames.
#pragma once

#include <optional>
#include <string>

#include "files/input_file.hpp"

namespace sudokusnap {

// The bytes of the next picture, with no wait for any after it. Nothing at the end. `number` counts from 1.
// Throws Failure.
std::optional<std::string> read_frame(const ByteSource& source, std::int64_t number);

}  // namespace sudokusnap
