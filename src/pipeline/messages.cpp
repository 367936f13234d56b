#include "pipeline/messages.hpp"

#include <fmt/format.h>

namespace sudokusnap {

void add_sentence(std::string& message, std::string_view sentence) {
  if (!message.empty()) message += ' ';
  message += sentence;
}

void add_word_to_player(Verdict& verdict) {
  if (!verdict.solution || (verdict.entries.is_blank() && verdict.givens != *verdict.solution)) return;
  const bool is_finished = verdict.rules.is_full(verdict.digits());
  if (verdict.mistakes.empty()) {
    return add_sentence(verdict.message,
                        is_finished ? "The grid is finished and correct." : "No mistakes so far.");
  }
  const std::vector<Cell> cells = verdict.mistaken_cells();
  add_sentence(
      verdict.message,
      fmt::format("{}{} {} wrong: {}.", is_finished ? "The grid is finished, but " : "", cells.size(),
                  cells.size() == 1 ? "entry is" : "entries are", verdict.rules.names_of(cells)));
}

}  // namespace sudokusnap
