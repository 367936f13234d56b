#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "check/check.hpp"

namespace sudokusnap {
namespace {

Failure bad_baseline(const std::string& cause) {
  return {"bad_baseline", cause + " Write one with: sudokusnap check PATH --format json > FILE"};
}

std::string decoded_text(ByteSource source) {
  LineReader lines(std::move(source));
  std::string text;
  while (const std::optional<Line> line = lines.next()) {
    if (line->too_long)
      throw bad_baseline("Line " + std::to_string(line->number) + " of the baseline is too long.");
    (text += line->text) += '\n';
  }
  return text;
}

}  // namespace

// Records may be one a line, as they are written, or indented or gathered in an array, as jq leaves them.
Baseline::Baseline(ByteSource source) {
  std::istringstream stream(decoded_text(std::move(source)));
  while (!(stream >> std::ws).eof()) {
    const std::streamoff start = stream.tellg();
    const auto not_a_record = [&] {
      const auto line = 1 + std::ranges::count(stream.view().substr(0, start), '\n');
      return bad_baseline("Line " + std::to_string(line) +
                          " of the baseline is not a record with key and passed.");
    };
    try {
      nlohmann::json value;
      stream >> value;
      const auto add = [&](const nlohmann::json& record) {
        passed_.emplace(record.at("key").get<std::string>(), record.at("passed").get<bool>());
      };
      if (value.is_array()) {
        std::for_each(value.begin(), value.end(), add);
      } else {
        add(value);
      }
    } catch (const nlohmann::json::exception&) {
      throw not_a_record();
    }
  }
  if (passed_.empty()) throw bad_baseline("The baseline is empty.");
}

std::optional<bool> Baseline::take(const std::string& key) {
  const auto first = passed_.lower_bound(key);
  if (first == passed_.end() || first->first != key) return std::nullopt;
  return passed_.extract(first).mapped();
}

std::vector<std::string> Baseline::missing() const {
  std::vector<std::string> keys;
  for (const auto& [key, passed] : passed_) {
    if (passed) keys.push_back(key);
  }
  return keys;
}

}  // namespace sudokusnap
