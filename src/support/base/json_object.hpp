// Writes JSON straight into a buffer: a document tree for each record would cost more than solving it.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/escape.hpp"

namespace sudokusnap {

// The braces are written by the constructor and by close(). What is absent or empty becomes null.
class JsonObject {
 public:
  explicit JsonObject(std::string& out) : out_(out) { out_ += '{'; }
  // Takes up the object on the line that `out` ends with.
  static JsonObject reopen(std::string& out) {
    JsonObject object(out);
    out.erase(out.rfind('}'));  // With it go the line's end and the brace just written.
    return object;
  }
  void close() { out_ += '}'; }

  // Writes the key, and returns the buffer for the caller to append a value to.
  // Inlined, like those below, so that the key is put together when the program is compiled.
  [[gnu::always_inline]] std::string& key(std::string_view name) {
    // One append for the whole key, because a record is mostly keys.
    std::array<char, kLongestKey + 4> text{',', '"'};
    const std::size_t end = 2 + name.copy(&text[2], kLongestKey);
    text[end] = '"';
    text[end + 1] = ':';
    const std::size_t start = out_.back() == '{' ? 1 : 0;
    return out_.append(&text[start], end + 2 - start);
  }

  [[gnu::always_inline]] void text(std::string_view name, std::string_view value) {
    if (value.empty()) return null(name);
    append_json_string(key(name), value);
  }

  [[gnu::always_inline]] void integer(std::string_view name, std::optional<std::int64_t> value) {
    if (!value) return null(name);
    std::array<char, 32> digits;
    key(name).append(digits.data(), std::to_chars(digits.begin(), digits.end(), *value).ptr - digits.data());
  }

  void decimal(std::string_view name, std::optional<double> value, int places) {
    if (!value) return null(name);
    std::array<char, 32> digits;
    const auto written =
        std::to_chars(digits.begin(), digits.end(), *value, std::chars_format::fixed, places);
    key(name).append(digits.data(), written.ptr - digits.data());
  }

  void boolean(std::string_view name, std::optional<bool> value) {
    key(name) += !value ? "null" : *value ? "true" : "false";
  }
  [[gnu::always_inline]] void null(std::string_view name) { key(name) += "null"; }

  // `append_item(buffer, item)` writes one value.
  template <typename Items, typename AppendItem>
  [[gnu::always_inline]] void list(std::string_view name, const Items& items, AppendItem append_item) {
    key(name) += '[';
    for (const auto& item : items) {
      if (out_.back() != '[') out_ += ',';
      append_item(out_, item);
    }
    out_ += ']';
  }

  void integers(std::string_view name, std::span<const int> numbers) {
    list(name, numbers, [](std::string& out, int number) { out += std::to_string(number); });
  }

  // `add_fields(object, item)` fills one object.
  template <typename Items, typename AddFields>
  [[gnu::always_inline]] void objects(std::string_view name, const Items& items, AddFields add_fields) {
    list(name, items, [&](std::string& out, const auto& item) {
      JsonObject object(out);
      add_fields(object, item);
      object.close();
    });
  }

 private:
  static constexpr std::size_t kLongestKey = 28;

  std::string& out_;
};

}  // namespace sudokusnap
