#include "report/wrapping.hpp"

#include "base/words.hpp"

namespace sudokusnap {

// Bytes stand in for columns: no character is wider than its UTF-8 is long.
void append_wrapped(std::string& out, const std::vector<std::string_view>& words, std::size_t column,
                    std::size_t indent) {
  bool needs_space = false;
  for (const std::string_view word : words) {
    if (column > indent && column + std::size_t{needs_space} + word.size() > kTerminalColumns) {
      out.erase(out.find_last_not_of(' ') + 1).append("\n").append(indent, ' ');
      column = indent;
    } else if (needs_space) {
      out += ' ';
      ++column;
    }
    out += word;
    column += word.size();
    needs_space = true;
  }
  out += '\n';
}

void append_paragraph(std::string& out, std::string_view text, std::string_view lead) {
  append_wrapped(out += lead, split(text, " "), lead.size(), lead.size());
}

}  // namespace sudokusnap
