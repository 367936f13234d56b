// Small pieces of English, and of text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudokusnap {

// "1 picture", "2 pictures".
std::string counted(std::int64_t count, std::string_view noun);

// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);

// Changes only A to Z.
std::string lower_case(std::string_view text);

inline bool is_ascii(char byte) {
  return (byte & 0x80) == 0;
}

// Of UTF-8.
std::size_t character_count(std::string_view text);

// The start of some text from the input, in quotes and in printable ASCII.
std::string quoted_word(std::string_view text);

// The pieces between any of the separators, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// Nothing unless the whole text is a number.
std::optional<int> parse_integer(std::string_view text, int base = 10);

// Empty without a number.
std::string number_field(std::optional<std::int64_t> number);

// Where a puzzle came from: "book.pdf#page=3#index=2", less the parts that are empty. Nothing without an
// input.
std::string source_name(std::string_view input, std::string_view page, std::string_view index);

}  // namespace sudokusnap
