// How explain shows its records.
#include <chrono>

#include "batch/presentation.hpp"
#include "report/steps.hpp"

namespace sudokusnap {
namespace {

// Writes the page too, if one is asked for.
std::optional<Explanation> explanation_of(Record& record, const BatchOptions& options, Console& console) {
  if (record.verdict.status != Status::solved) return std::nullopt;
  const auto start = std::chrono::steady_clock::now();
  Explanation explanation = options.hint ? hint_for(record.verdict) : explain_verdict(record.verdict);
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  if (record.timings) record.timings->emplace_back("explain", took.count());
  if (options.steps_page.empty()) return explanation;

  const auto page = identity_of(options.steps_page);
  if (page && page == identity_of(record.input == "-" ? "/dev/stdin" : record.input)) {
    throw UsageError("The page would replace the input " + printable(record.input) + ". Choose another -o.");
  }
  try {
    console.write_file(options.steps_page, steps_page(record, explanation, options.hint), WriteMode::replace);
  } catch (const Failure& failure) {
    fail(record, failure);
    return std::nullopt;
  }
  record.output = options.steps_page;
  return explanation;
}

}  // namespace

Presentation present_explanations(const BatchOptions& options, Console& console) {
  const auto append = [&](std::string& out, Record& record) {
    const ExplainedRecord explained{record, explanation_of(record, options, console), options.hint};
    if (options.format == Format::json) {
      append_steps_json(out, explained);
    } else if (options.format == Format::csv) {
      append_grades_csv(out, explained, options.pipeline.timings);
    } else {
      append_steps_text(out, explained, options.colour);
    }
  };
  Presentation presentation{.append = append};
  if (options.format == Format::csv) append_grades_csv_header(presentation.header, options.pipeline.timings);
  return presentation;
}

}  // namespace sudokusnap
