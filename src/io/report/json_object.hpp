// Writes JSON straight into a buffer: a document tree for each record would cost more than solving it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "board/rules.hpp"

namespace sudokusnap {

// The braces are written by the constructor and by close(). What is absent or empty becomes null.
class JsonObject {
 public:
  explicit JsonObject(std::string& out) : out_(out) { out_ += '{'; }
  void close() { out_ += '}'; }

  // Writes the key, and returns the buffer for the caller to append a value to.
  std::string& key(std::string_view name) {
    // One append for the whole key, because a record is mostly keys.
    std::array<char, kLongestKey + 4> text{',', '"'};
    const std::size_t end = 2 + name.copy(&text[2], kLongestKey);
    text[end] = '"';
    text[end + 1] = ':';
    const std::size_t start = out_.back() == '{' ? 1 : 0;
    return out_.append(&text[start], end + 2 - start);
  }

  void text(std::string_view name, std::string_view value);
  void integer(std::string_view name, std::optional<std::int64_t> value);
  void decimal(std::string_view name, std::optional<double> value, int places);
  void boolean(std::string_view name, std::optional<bool> value);
  void grid(std::string_view name, const Grid* value, const Rules& rules);
  void grid(std::string_view name, const std::optional<Grid>& value, const Rules& rules) {
    grid(name, value ? &*value : nullptr, rules);
  }

  // `append_item(buffer, item)` writes one value.
  template <typename Items, typename AppendItem>
  void list(std::string_view name, const Items& items, AppendItem append_item) {
    key(name) += '[';
    for (const auto& item : items) {
      if (out_.back() != '[') out_ += ',';
      append_item(out_, item);
    }
    out_ += ']';
  }

  // `add_fields(object, item)` fills one object.
  template <typename Items, typename AddFields>
  void objects(std::string_view name, const Items& items, AddFields add_fields) {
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
