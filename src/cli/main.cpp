#include <opencv2/core.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "cli/commands.hpp"
#include "cli/log.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "support/escape.hpp"

namespace sudokusnap {
namespace {

int run(const Options& options) {
  set_up_log(options.quiet, options.verbose);
  // The workers are the only threads, so a result cannot depend on how many there are.
  cv::setNumThreads(0);
  // OpenCV makes a singleton on the first such call, behind a guard that ThreadSanitizer cannot see.
  const cv::Mat first_call = cv::Mat::zeros(1, 1, CV_8U);
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  if (options.command == Command::check) return run_check(options);
  if (options.command == Command::explain) return run_explain(options);
  if (options.command == Command::generate) return run_generate(options);
  return run_solve(options);
}

}  // namespace
}  // namespace sudokusnap

int main(int argc, char** argv) {
  using namespace sudokusnap;
  install_signal_handlers();
  try {
    const auto parsed = parse_arguments({argv + 1, argv + argc});
    if (const auto* options = std::get_if<Options>(&parsed)) return run(*options);
    print(std::get<std::string>(parsed));
    return 0;
  } catch (const UsageError& error) {
    log_error(error.what());
    log_error("See --help for the options.");
  } catch (const std::exception& error) {
    log_error(printable(error.what()));
  }
  return kExitError;
}
