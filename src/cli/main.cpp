#include <unistd.h>

#include <exception>
#include <opencv2/core.hpp>
#include <opencv2/core/utils/logger.hpp>
#include <utility>

#include "batch/batch.hpp"
#include "cli/arguments.hpp"
#include "cli/exit_codes.hpp"
#include "cli/log.hpp"
#include "cli/memory.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "image/image.hpp"

namespace sudokusnap {
namespace {

void set_up_opencv() {
  // The workers are the only threads, so a result cannot depend on how many there are.
  cv::setNumThreads(0);
  // OpenCV makes a singleton on the first such call, behind a guard that ThreadSanitizer cannot see.
  const cv::Mat first_call = cv::Mat::zeros(1, 1, CV_8U);
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
}

// Whoever writes -o out.csv expects a table.
void say_if_output_is_folder(const std::filesystem::path& output, Console& console) {
  const std::string ending = lower_case(output.extension().string());
  const bool is_like_a_file = ending.size() > 1 && ending.size() <= 6 && ending[1] >= 'a' && ending[1] <= 'z';
  std::error_code ignored;
  if (!is_like_a_file || encoding_of(output) || std::filesystem::is_directory(output, ignored)) return;
  console.log(
      LogLevel::note,
      "-o " + printable(output.string()) + " is taken as a folder for overlays. " +
          (ending == ".pdf" ? "For a PDF, use --pdf."
                            : "One picture ends in .jpg, .png or .webp, and results go to standard output."));
}

int run(CommandLine line) {
  set_up_opencv();
  BatchOptions& batch = line.batch;
  if (batch.inputs.size() == 1 && has_document_ending(batch.inputs.front())) put_heap_in_huge_pages();
  batch.colour = wants_colour(STDOUT_FILENO);
  batch.typed = batch.inputs == std::vector<std::string>{"-"} && isatty(STDIN_FILENO) == 1;
  Terminal terminal(line.quiet, batch.verbose);
  const int wanted_jobs = std::exchange(batch.jobs, jobs_within_memory(batch.jobs));
  if (batch.jobs < wanted_jobs)
    terminal.log(LogLevel::detail, "The limit on memory leaves room for " + counted(batch.jobs, "worker"));
  say_if_output_is_folder(batch.output, terminal);
  switch (line.command) {
    case Command::solve:
      return exit_code(run_batch(batch, present_solutions(batch), terminal));
    case Command::explain:
      return exit_code(run_batch(batch, present_explanations(batch, terminal), terminal));
    case Command::check:
      return exit_code(run_check(batch, line.check, terminal));
    case Command::generate:
      run_generate(line.generate, batch.jobs, terminal);
  }
  return 0;
}

}  // namespace
}  // namespace sudokusnap

int main(int argc, char** argv) {
  using namespace sudokusnap;
  install_signal_handlers();
  try {
    const auto parsed = parse_arguments({argv + 1, argv + argc});
    if (const auto* line = std::get_if<CommandLine>(&parsed)) return run(*line);
    print_whole_lines(std::get<std::string>(parsed));
    return 0;
  } catch (const UsageError& error) {
    log_line(LogLevel::error, error.what());
    log_line(LogLevel::error, "See --help for the options.");
  } catch (const std::exception& error) {
    const Failure failure = as_failure(error);
    log_line(LogLevel::error, printable(failure.reason() == "internal" ? error.what() : failure.what()));
  }
  return kExitError;
}
