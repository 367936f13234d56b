#include "batch/presentation.hpp"

namespace sudokusnap {

Presentation present_solutions(const BatchOptions& options) {
  if (options.format == Format::line) return {.append = append_line};
  if (options.format == Format::json) return {.append = append_json};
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
  return {.append = [style](std::string& out, const Record& record) { append_row(out, record, style); },
          .append_alone = board};
}

}  // namespace sudokusnap
