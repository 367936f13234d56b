// How explain shows its records.
#include "batch/presentation.hpp"

namespace sudokusnap {
namespace {

// Writes the page too, if one is asked for.
std::optional<Explanation> explanation_of(Record& record, const BatchOptions& options, Console& console) {
  const Verdict& verdict = record.verdict;
  if (verdict.status != Status::solved) return std::nullopt;
  Explanation explanation = (options.hint ? hint : explain)(verdict.givens, verdict.entries, verdict.rules);
  if (options.steps_page.empty()) return explanation;

  const auto page = identity_of(options.steps_page);
  if (page && page == identity_of(record.input == "-" ? "/dev/stdin" : record.input)) {
    throw UsageError("The page would replace the input " + printable(record.input) + ". Choose another -o.");
  }
  try {
    console.write_file(options.steps_page, steps_page(explanation, place_of(record)), WriteMode::replace);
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
    const TextStyle style{.colour = options.colour};
    const std::optional<Explanation> explanation = explanation_of(record, options, console);
    if (options.format == Format::json) {
      append_steps_json(out, record, explanation);
    } else if (explanation) {
      append_steps_text(out, record, *explanation, style);
    } else {
      append_board(out, record, style);
    }
  };
  return {.append = append};
}

}  // namespace sudokusnap
