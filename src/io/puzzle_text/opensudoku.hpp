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
  void parse(std::string_view text, bool is_last);

  std::deque<TextPuzzle>& found_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
  std::int64_t line_ = 0;
  std::deque<std::string> games_;  // Each one's data, from the line being parsed.
  bool is_broken_ = false;
};

}  // namespace sudokusnap::puzzle_text
