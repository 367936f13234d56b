#include "base/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/timings.hpp"

namespace sudokusnap {

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && i + 1 < items.size()) text += ", ";
    if (i > 0 && i + 1 == items.size()) text.append(" ").append(conjunction).append(" ");
    text += items[i];
  }
  return text;
}

std::string describe(const Timings& timings) {
  std::string text;
  for (const auto& [stage, milliseconds] : timings) {
    text += fmt::format("{}{} {:.2f} ms", text.empty() ? "" : ", ", stage, milliseconds);
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::size_t character_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string quoted_word(std::string_view text) {
  constexpr std::size_t kMostQuoted = 48;
  std::string word(text.substr(0, kMostQuoted));
  std::ranges::replace_if(
      word, [](char c) { return c < ' ' || c > '~'; }, '?');
  return '"' + word + '"';
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  // The string's own searches call memchr for every character, which shows in the time of a long list.
  std::array<bool, 256> separates{};
  for (const unsigned char separator : separators) separates[separator] = true;
  const auto is_separator = [&](unsigned char letter) { return separates[letter]; };
  std::vector<std::string_view> pieces;
  constexpr std::size_t kUsualPiece = 8;
  pieces.reserve(text.size() / kUsualPiece + 1);
  for (auto end = text.begin(); end != text.end();) {
    const auto start = std::find_if_not(end, text.end(), is_separator);
    end = std::find_if(start, text.end(), is_separator);
    if (start != end) pieces.emplace_back(start, end);
  }
  return pieces;
}

std::optional<int> parse_integer(std::string_view text, int base) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string number_field(std::optional<std::int64_t> number) {
  return number ? std::to_string(*number) : "";
}

std::string source_name(std::string_view input, std::string_view page, std::string_view index) {
  std::string name(input);
  if (!input.empty() && !page.empty()) name.append("#page=").append(page);
  if (!input.empty() && !index.empty()) name.append("#index=").append(index);
  return name;
}

}  // namespace sudokusnap
