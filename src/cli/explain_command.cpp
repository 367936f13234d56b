#include <unistd.h>

#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/log.hpp"
#include "cli/output.hpp"
#include "cli/walk.hpp"

namespace sudokusnap {
namespace {

// Writes the page too, if one is asked for.
std::optional<Explanation> explanation_of(Record& record, const Options& options) {
  const Verdict& verdict = record.verdict;
  if (verdict.status != Status::solved) return std::nullopt;
  Explanation explanation = (options.hint ? hint : explain)(verdict.givens, verdict.entries, verdict.variant);
  if (options.steps_page.empty()) return explanation;

  const auto page = identity_of(options.steps_page);
  if (page && page == identity_of(record.input == "-" ? "/dev/stdin" : record.input)) {
    throw UsageError("The page would replace the input " + printable(record.input) + ". Choose another -o.");
  }
  try {
    write_file(options.steps_page, steps_page(explanation, place_of(record)));
  } catch (const Failure& failure) {
    fail(record, failure);
    return std::nullopt;
  }
  record.output = options.steps_page;
  return explanation;
}

}  // namespace

int run_explain(const Options& options) {
  const TextStyle style{.colour = wants_colour(STDOUT_FILENO)};
  const auto append = [&](std::string& out, Record& record) {
    const std::optional<Explanation> explanation = explanation_of(record, options);
    if (options.format == Format::json) {
      append_steps_json(out, record, explanation);
    } else if (explanation) {
      append_steps_text(out, record, *explanation, style);
    } else {
      append_board(out, record, style);
    }
  };
  return run_batch(options, {.append = append});
}

}  // namespace sudokusnap
