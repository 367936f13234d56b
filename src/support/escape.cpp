#include "support/escape.hpp"

#include <fmt/core.h>

#include <array>
#include <cstddef>

namespace sudokusnap {
namespace {

struct Character {
  char32_t code;
  std::size_t bytes;  // 0: the text does not begin with valid UTF-8.
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || text.size() < bytes) return {};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    if ((next & 0xC0) != 0x80) return {};
    code = code << 6 | (next & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLeastOfLength[bytes] || is_surrogate || code > 0x10FFFF) return {};
  return {code, bytes};
}

// Control codes, line separators, direction overrides, and the two characters that XML forbids.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

// Copies the text, except for the characters that `replace` appends itself and returns true for.
template <typename Replace>
void append_escaped(std::string& out, std::string_view text, std::string_view backslash, Replace replace) {
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.bytes == 0) {
      out += fmt::format("{}x{:02x}", backslash, static_cast<unsigned char>(text.front()));
    } else if (!replace(character.code)) {
      for (const char byte : text.substr(0, character.bytes)) out += byte;
    }
    text.remove_prefix(character.bytes == 0 ? 1 : character.bytes);
  }
}

}  // namespace

std::string printable(std::string_view text) {
  std::string out;
  append_escaped(out, text, "\\", [&](char32_t code) {
    if (!is_unprintable(code)) return false;
    const auto number = static_cast<unsigned>(code);
    out += code < 0x80 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
    return true;
  });
  return out;
}

std::string valid_utf8(std::string_view text) {
  std::string out;
  append_escaped(out, text, "\\", [](char32_t) { return false; });
  return out;
}

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  append_escaped(out, text, "\\\\", [&](char32_t code) {
    if (code == '"' || code == '\\') out += '\\';
    if (!is_unprintable(code)) return false;
    out += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    return true;
  });
  out += '"';
}

void append_csv_field(std::string& out, std::string_view text) {
  std::string field = printable(text);
  const std::size_t first = field.find_first_not_of(' ');
  const bool is_formula = first != std::string::npos && field.find_first_of("=+-@") == first;
  // A lone dash, which stands for standard input, is no formula.
  if (is_formula && field != "-") field.insert(field.begin(), '\'');
  // Spreadsheets in many countries split at semicolons.
  if (field.find_first_of(",;\"") == std::string::npos) {
    out += field;
    return;
  }
  out += '"';
  for (const char c : field) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

std::string escape_markup(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
      out += c;
    } else {
      out += fmt::format("&#{};", static_cast<int>(c));
    }
  }
  return out;
}

}  // namespace sudokusnap
