#include "batch/presentation.hpp"

namespace sudokusnap {
namespace {

// These formats have no way to say that a digit is in doubt, so what is in doubt stays out of them.
Presentation present_puzzles(const std::string& name, void (*append)(std::string&, const Verdict&)) {
  return {.append = [=](std::string& out, Record& record) {
    const Verdict& verdict = record.verdict;
    if (!record.has_grid || verdict.status == Status::error) return;
    if (verdict.status == Status::uncertain) {
      record.verdict.message += " It is left out; -f csv gives it as it was read.";
    } else if (!verdict.rules.is_classic()) {
      fail(record,
           Failure("wrong_format", "-f " + name + " holds only classic 9x9 puzzles. Use -f csv or -f json."));
    } else {
      Verdict known = verdict;
      for (const Cell cell : known.unchecked) known.entries[cell] = 0;
      append(out, known);
    }
  }};
}

}  // namespace

Presentation present_solutions(const BatchOptions& options) {
  if (options.format == Format::line) return {.append = append_line};
  if (options.format == Format::json) return {.append = append_json};
  if (options.format == Format::sdm) return present_puzzles("sdm", append_sdm);
  if (options.format == Format::link) return present_puzzles("link", append_link);
  if (options.format == Format::sdk) {
    return present_puzzles("sdk", [](std::string& out, const Verdict& verdict) {
      append_sdk(out, verdict);
      out += '\n';
    });
  }
  if (options.format == Format::csv) {
    const bool timings = options.pipeline.timings;
    Presentation csv{
        .append = [timings](std::string& out, const Record& record) { append_csv(out, record, timings); }};
    append_csv_header(csv.header, timings);
    return csv;
  }
  const TextStyle style{.colour = options.colour, .mistakes_only = options.pipeline.overlay.mistakes_only};
  const auto board = [style](std::string& out, const Record& record) { append_board(out, record, style); };
  if (options.typed) return {.append = board};
  const auto row = [style](std::string& out, const Record& record) { append_row(out, record, style); };
  if (options.frames) return {.append = row};
  return {.append = row, .append_alone = board};
}

}  // namespace sudokusnap
