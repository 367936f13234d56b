// Lines for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudokusnap {

inline constexpr std::size_t kTerminalColumns = 80;

// Appends whole lines. The words go on from `column`, where the caller has left off, and each later line is
// indented. A word is never broken, so one that is longer than a line overhangs.
void append_wrapped(std::string& out, const std::vector<std::string_view>& words, std::size_t column = 0,
                    std::size_t indent = 0);

// The same after `lead`, with the later lines indented as far as that reaches.
void append_paragraph(std::string& out, std::string_view text, std::string_view lead = "");

}  // namespace sudokusnap
