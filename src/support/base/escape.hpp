// Keeps a file's name, which may be any bytes, plain text in each kind of output.
// Everywhere, a byte that is not valid UTF-8 is spelled \xNN.
#pragma once

#include <string>
#include <string_view>

namespace sudokusnap {

// Also spells out control codes and the marks that reorder text, so the result is one harmless line.
std::string printable(std::string_view text);

// Valid UTF-8 and otherwise unchanged: what a JSON parser gets back from append_json_string.
std::string valid_utf8(std::string_view text);

// With its quotes.
void append_json_string(std::string& out, std::string_view text);

// Printable, quoted if need be, and with an apostrophe before what a spreadsheet would run as a formula.
void append_csv_field(std::string& out, std::string_view text);

// Printable, for the text and the attributes of XML and HTML.
std::string escape_markup(std::string_view text);

}  // namespace sudokusnap
