// The line and CSV formats, and those of other programs.
#include <fmt/core.h>

#include <algorithm>

#include "board/constraint_text.hpp"
#include "report/report.hpp"

namespace sudokusnap {
namespace {

bool has_sure_puzzle(const Record& record) {
  return record.has_grid && record.verdict.status != Status::error &&
         record.verdict.status != Status::uncertain;
}

bool has_puzzle_to_export(const Record& record) {
  if (!has_sure_puzzle(record) || record.verdict.rules.is_classic()) return has_sure_puzzle(record);
  throw Failure("wrong_format", "This format holds only classic 9x9 puzzles.", {{"format", "csv"}});
}

// A field for each cell, or nothing.
std::string notes_text(const Verdict& verdict) {
  std::string text;
  auto note = verdict.notes.begin();
  for (Cell cell = 0; !verdict.notes.empty() && cell < verdict.givens.size(); ++cell) {
    if (cell > 0) text += ',';
    if (note == verdict.notes.end() || note->cell != cell) continue;
    for (const int digit : list_of((note++)->digits)) text += ".123456789ABCDEFG"[digit];
  }
  return text;
}

}  // namespace

void append_sdm(std::string& out, const Record& record) {
  if (!has_puzzle_to_export(record)) return;
  std::string cells = to_string(record.verdict.givens);
  std::ranges::replace(cells, '.', '0');
  (out += cells) += '\n';
}

void append_sdk(std::string& out, const Record& record) {
  if (!has_puzzle_to_export(record)) return;
  const Grid& givens = record.verdict.givens;
  Grid state = record.verdict.digits();
  for (const Cell cell : record.verdict.unchecked) state[cell] = givens[cell];
  const Rules& rules = record.verdict.rules;
  if (state != givens) out += "[Puzzle]\n" + rows_of(givens, rules, '\n') + "[State]\n";
  out += rows_of(state, rules, '\n') + '\n';
}

void append_link(std::string& out, const Record& record) {
  const Rules& rules = record.verdict.rules;
  if (!has_sure_puzzle(record)) return;
  if (rules.variant().samurai)
    throw Failure("wrong_format", "A link cannot hold a samurai.", {{"format", "csv"}});
  if (rules.is_classic()) return append_sdm(out += "https://sudokuexchange.com/play/?s=", record);
  (out += fpuzzles_link(record.verdict.givens, rules)) += '\n';
}

void append_line(std::string& out, const Record& record) {
  if (record.verdict.solution) {
    append_grid(out, *record.verdict.solution, record.verdict.rules);
  } else {
    out += to_string(record.verdict.status);
  }
  out += '\n';
}

std::string csv_columns(const Record& record, std::string_view more) {
  return fmt::format(
      "input,page,index,status,givens,solution,entries,variant,line,mistakes,confidence,reason,message,"
      "output{},doubtful,unchecked,regions,cages{},notes,constraints,unclear_notes",
      record.timings ? ",timings" : "", more);
}

void append_csv(std::string& out, const Record& record, std::string_view more) {
  const Verdict& verdict = record.verdict;
  const auto text = [&](std::string_view value) { append_csv_field(out += ',', value); };
  const auto grid = [&](bool present, const Grid& value) {
    out += ',';
    if (present) append_grid(out, value, verdict.rules);
  };
  append_csv_field(out, record.input);
  text(number_field(record.page));
  text(number_field(record.index));
  text(to_string(verdict.status));
  grid(record.has_grid, verdict.givens);
  grid(verdict.solution.has_value(), verdict.solution.value_or(Grid{}));
  grid(record.has_grid, verdict.entries);
  text(record.has_grid ? to_string(verdict.rules.variant()) : "");
  text(number_field(record.line));
  text(verdict.rules.names_of(verdict.mistaken_cells()));
  text(record.has_grid ? fmt::format("{:.{}f}", verdict.confidence, kConfidencePlaces) : "");
  text(verdict.reason);
  text(verdict.message);
  text(record.output);
  if (record.timings) text(describe(*record.timings));
  text(verdict.rules.names_of(verdict.doubtful));
  text(verdict.rules.names_of(verdict.unchecked));
  text(regions_text(verdict.rules));
  text(cages_text(verdict.rules));
  out += more;
  const std::vector<AnyConstraint>& constraints = verdict.rules.layout().constraints;
  if (verdict.notes.empty() && constraints.empty()) return void(out += ",,,\n");
  text(notes_text(verdict));
  text(constraints_text(constraints, verdict.rules.width()));
  text(verdict.rules.names_of(verdict.unclear_notes()));
  out += '\n';
}

}  // namespace sudokusnap
