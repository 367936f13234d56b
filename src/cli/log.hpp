// Messages on standard error. Text from outside must already be printable.
#pragma once

#include <string_view>

#include "batch/console.hpp"

namespace sudokusnap {

// -q keeps only errors; -v adds details.
void set_up_log(bool quiet, bool verbose);

void log_line(LogLevel level, std::string_view text);

// Whether the descriptor is a terminal that understands control codes.
bool is_terminal(int descriptor);
// The same, unless NO_COLOR is set.
bool wants_colour(int descriptor);

}  // namespace sudokusnap
