// OpenSudoku's collections and saved games, which are XML.
#pragma once

#include <deque>
#include <memory>

#include "puzzle_text/puzzle_text.hpp"

struct XML_ParserStruct;

namespace sudokusnap::puzzle_text {

class OpenSudokuReader {
 public:
  static bool starts_at(std::string_view line);

  // Games and errors are appended to `found`. After an error in the XML itself, nothing more is.
  explicit OpenSudokuReader(std::deque<TextPuzzle>& found);

  void add(const Line& line);
  void finish();

 private:
  struct Game {
    std::int64_t line;
    std::string data;
  };

  static void note_game(void* reader, const char* element, const char** attributes);
  [[nodiscard]] std::int64_t line_reached() const;
  void parse(std::string_view text, bool is_last);

  std::deque<TextPuzzle>& found_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
  std::int64_t first_line_ = 0;
  std::int64_t last_line_ = 0;
  std::deque<Game> games_;  // Seen by the parser and not yet read.
  bool is_broken_ = false;
};

}  // namespace sudokusnap::puzzle_text
