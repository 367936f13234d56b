// Puzzles in JSON: this program's own records, objects like them, and bare arrays of cells.
#pragma once

#include <string>

#include "puzzle_text/held_lines.hpp"

namespace sudokusnap::puzzle_text {

// Holds lines until their brackets close. What is then no JSON, such as an array from C or NumPy, is passed
// on.
class JsonValues {
 public:
  explicit JsonValues(Outlets outlets) : outlets_(std::move(outlets)) {}

  [[nodiscard]] bool empty() const { return lines_.empty(); }
  void add(const Line& line);
  void finish();

 private:
  Outlets outlets_;
  HeldLines lines_;
  std::string text_;
  std::int64_t depth_ = 0;
};

}  // namespace sudokusnap::puzzle_text
