// For readers that need several lines to tell whether those are theirs.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle_text/puzzle_text.hpp"

namespace sudokusnap::puzzle_text {

// Where such a reader's results go.
struct Outlets {
  std::function<void(TextPuzzle)> on_puzzle;
  std::function<void(const Line&)> on_other_line;
};

class HeldLines {
 public:
  [[nodiscard]] bool empty() const { return lines_.empty(); }
  [[nodiscard]] std::size_t size() const { return lines_.size(); }
  [[nodiscard]] std::int64_t first_number() const { return lines_.front().second; }

  void add(const Line& line) { lines_.emplace_back(line.text, line.number); }
  void clear() { lines_.clear(); }
  void pass_on(const Outlets& outlets) {
    for (const auto& [text, number] : std::exchange(lines_, {})) outlets.on_other_line({text, number, false});
  }

 private:
  std::vector<std::pair<std::string, std::int64_t>> lines_;
};

}  // namespace sudokusnap::puzzle_text
