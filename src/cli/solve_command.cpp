#include <unistd.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/log.hpp"

namespace sudokusnap {
namespace {

Presentation text_presentation(const Options& options) {
  const TextStyle style{.colour = wants_colour(STDOUT_FILENO), .mistakes_only = options.mistakes_only};
  const auto board = [style](std::string& out, const Record& record) { append_board(out, record, style); };
  // Someone who types puzzles wants each answer at once.
  if (options.inputs == std::vector<std::string>{"-"} && isatty(STDIN_FILENO) == 1) return {.append = board};
  return {.append = [style](std::string& out, const Record& record) { append_row(out, record, style); },
          .append_alone = board};
}

Presentation csv_presentation(bool timings) {
  Presentation csv{
      .append = [timings](std::string& out, const Record& record) { append_csv(out, record, timings); }};
  append_csv_header(csv.header, timings);
  return csv;
}

Presentation presentation_for(const Options& options) {
  if (options.format == Format::line) return {.append = append_line};
  if (options.format == Format::json) return {.append = append_json};
  return options.format == Format::csv ? csv_presentation(options.timings) : text_presentation(options);
}

}  // namespace

int run_solve(const Options& options) {
  return run_batch(options, presentation_for(options));
}

}  // namespace sudokusnap
