#include <fmt/core.h>

#include "report/report.hpp"

namespace sudokusnap {

void fail(Record& record, const Failure& failure) {
  record.verdict.status = Status::error;
  record.verdict.reason = failure.reason();
  record.verdict.message = failure.what();
  record.verdict.remedies = failure.remedies();
  record.verdict.solution.reset();
  record.verdict.examples.clear();
  record.output.clear();
}

void withhold_solution(Record& record) {
  Verdict& verdict = record.verdict;
  record.mistakes_only = true;
  verdict.solution.reset();
  verdict.examples.clear();
  for (Mistake& mistake : verdict.mistakes) mistake.correct = 0;
  for (Repair& repair : verdict.repairs) {
    repair.used = 0;
    if (repair.is_sum) continue;
    verdict.entries[repair.cell] = 0;
    // A clue that the puzzle needs stays. Any other may be a wrong entry, which the repair has put right.
    if (std::ranges::count(verdict.unchecked, repair.cell) > 0) verdict.givens[repair.cell] = 0;
  }
}

Record error_record(std::string input, const Failure& failure) {
  Record record{.input = std::move(input)};
  fail(record, failure);
  return record;
}

std::string place_of(const Record& record) {
  std::string place = printable(record.input);
  if (record.line) return fmt::format("{}:{}", place, *record.line);
  if (record.page) place += " page " + std::to_string(*record.page);
  if (record.index.value_or(1) > 1) place += " #" + std::to_string(*record.index);
  return place;
}

std::string source_of(const Record& record) {
  if (!record.source.empty()) return record.source;
  return source_name(record.input, number_field(record.page), number_field(record.index));
}

std::vector<Cell> repaired_cells(const Verdict& verdict, bool sums) {
  std::vector<Cell> cells;
  for (const Repair& repair : verdict.repairs) {
    if (repair.is_sum == sums) cells.push_back(repair.cell);
  }
  return cells;
}

void append_grid(std::string& out, const Grid& grid, const Rules& rules) {
  append_grid(out, grid);
  if (!rules.layout().samurai) return;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (!rules.contains(cell)) out[out.size() - grid.size() + cell] = '#';
  }
}

std::string rows_of(const Grid& grid, const Rules& rules, char ending) {
  std::string cells;
  append_grid(cells, grid, rules);
  std::string rows;
  rows.reserve(cells.size() + grid.width());
  for (Cell first = 0; first < grid.size(); first += grid.width())
    rows.append(cells, first, grid.width()) += ending;
  return rows;
}

std::string regions_text(const Rules& rules) {
  std::string letters;
  for (const int region : rules.layout().regions) letters += static_cast<char>('a' + region);
  return letters;
}

std::string cages_text(const Rules& rules) {
  std::string text;
  for (const Cage& cage : rules.cages()) {
    text += fmt::format("{}{}:{}", text.empty() ? "" : ";", cage.sum, rules.names_of(cage.cells));
  }
  return text;
}

}  // namespace sudokusnap
