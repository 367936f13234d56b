// Lines and boards that are not 9×9.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle_text/held_lines.hpp"

namespace sudokusnap::puzzle_text {

// One puzzle on a line of ASCII, perhaps with a name or its solution beside it.
std::optional<TextPuzzle> parse_other_size(std::string_view text, std::int64_t line);

// Holds rows of equal width. Those that make no board of another size may still be a title, or the damaged
// rows or the margins of a 9×9 board, and are passed on.
class OtherBoards {
 public:
  explicit OtherBoards(Outlets outlets) : outlets_(std::move(outlets)) {}

  static bool could_start_at(std::string_view line);

  [[nodiscard]] bool empty() const { return lines_.empty(); }
  void add(const Line& line);
  void finish();

 private:
  struct Row {
    std::int64_t line;
    std::vector<std::string> cells;
  };

  [[nodiscard]] bool fits(std::size_t cells) const;
  [[nodiscard]] std::vector<TextPuzzle> boards() const;

  Outlets outlets_;
  HeldLines lines_;
  std::vector<Row> rows_;
  std::size_t width_ = 0;
};

}  // namespace sudokusnap::puzzle_text
