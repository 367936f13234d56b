#include "base/escape.hpp"

#include <fmt/core.h>

#include <unicode/utf8.h>

#include <cstdint>

namespace sudokusnap {
namespace {

// Control codes, line separators, direction overrides, and the two characters that XML forbids.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

// Most text is, and needs no decoding. Without an early exit, this vectorises.
bool is_plain_ascii(std::string_view text, unsigned char special, unsigned char other_special) {
  unsigned char any = 0;
  for (const unsigned char c : text) any |= (c < ' ') | (c > '~') | (c == special) | (c == other_special);
  return any == 0;
}

// Copies the text, except for the characters that `replace` appends itself and returns true for.
template <typename Replace>
void append_escaped(std::string& out, std::string_view text, std::string_view backslash, Replace replace) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    UChar32 code = 0;
    U8_NEXT(bytes, next, text.size(), code);
    if (code < 0) {
      for (std::size_t at = start; at < next; ++at) out += fmt::format("{}x{:02x}", backslash, bytes[at]);
    } else if (!replace(static_cast<char32_t>(code))) {
      out += text.substr(start, next - start);
    }
  }
}

}  // namespace

std::string printable(std::string_view text) {
  if (is_plain_ascii(text, 0, 0)) return std::string(text);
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
  if (is_plain_ascii(text, '"', '\\')) return void((out += text) += '"');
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
