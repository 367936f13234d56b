// Standard output holds whole lines, whatever goes wrong.
#pragma once

#include <string_view>

namespace sudokusnap {

// Unbuffered. If they cannot be written, says so and ends the process.
void print_whole_lines(std::string_view lines);

}  // namespace sudokusnap
