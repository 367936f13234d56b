// The line and CSV formats, and those of other programs.
#include <fmt/core.h>

#include <algorithm>

#include "report/report.hpp"

namespace sudokusnap {
namespace {

void append_rows(std::string& out, const Grid& grid) {
  const std::string cells = to_string(grid);
  for (Cell first = 0; first < grid.size(); first += grid.width())
    out.append(cells, first, grid.width()) += '\n';
}

}  // namespace

void append_sdm(std::string& out, const Verdict& verdict) {
  std::string cells = to_string(verdict.givens);
  std::ranges::replace(cells, '.', '0');
  (out += cells) += '\n';
}

void append_sdk(std::string& out, const Verdict& verdict) {
  if (verdict.entries.is_blank()) return append_rows(out, verdict.givens);
  append_rows(out += "[Puzzle]\n", verdict.givens);
  append_rows(out += "[State]\n", verdict.digits());
}

void append_link(std::string& out, const Verdict& verdict) {
  append_sdm(out += "https://sudokuexchange.com/play/?s=", verdict);
}

void append_line(std::string& out, const Record& record) {
  if (record.verdict.solution) {
    append_grid(out, *record.verdict.solution, record.verdict.rules);
  } else {
    out += to_string(record.verdict.status);
  }
  out += '\n';
}

void append_csv_header(std::string& out, bool with_timings) {
  out +=
      "input,page,index,status,givens,solution,entries,variant,line,mistakes,confidence,reason,message,"
      "output";
  if (with_timings) out += ",timings";
  out += ",doubtful,unchecked,regions,cages\n";
}

void append_csv(std::string& out, const Record& record, bool with_timings) {
  const Verdict& verdict = record.verdict;
  const auto text = [&](std::string_view value) { append_csv_field(out += ',', value); };
  const auto number = [&](std::optional<std::int64_t> value) { text(value ? std::to_string(*value) : ""); };
  const auto grid = [&](bool present, const Grid& value) {
    out += ',';
    if (present) append_grid(out, value, verdict.rules);
  };
  append_csv_field(out, record.input);
  number(record.page);
  number(record.index);
  text(to_string(verdict.status));
  grid(record.has_grid, verdict.givens);
  grid(verdict.solution.has_value(), verdict.solution.value_or(Grid{}));
  grid(record.has_grid, verdict.entries);
  text(record.has_grid ? to_string(verdict.rules.variant()) : "");
  number(record.line);
  text(verdict.rules.names_of(verdict.mistaken_cells()));
  text(record.has_grid ? fmt::format("{:.{}f}", verdict.confidence, kConfidencePlaces) : "");
  text(verdict.reason);
  text(verdict.message);
  text(record.output);
  if (with_timings) text(describe(record.timings.value_or(Timings{})));
  text(verdict.rules.names_of(verdict.doubtful));
  text(verdict.rules.names_of(verdict.unchecked));
  text(regions_text(verdict.rules));
  text(cages_text(verdict.rules));
  out += '\n';
}

}  // namespace sudokusnap
