#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "cli/commands.hpp"
#include "cli/log.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "support/escape.hpp"

namespace sudokusnap {
namespace {

// Touching fresh memory page by page takes a fifth of a photo's time. This keeps what is freed, and asks for
// the start of the heap in huge pages.
void tune_heap() {
#ifdef __GLIBC__
  constexpr int kHeapBytes = 16 << 20;
  constexpr int kLargestOnHeap = 4 << 20;
  constexpr std::uintptr_t kPage = 64 << 10;  // A multiple of every page size in use.
  mallopt(M_MMAP_THRESHOLD, kLargestOnHeap);
  mallopt(M_TOP_PAD, kHeapBytes);
  char* const old_end = static_cast<char*>(sbrk(0));
  void* volatile grower = std::malloc(kLargestOnHeap / 2);
  char* const start = old_end - reinterpret_cast<std::uintptr_t>(old_end) % kPage + kPage;
  if (sbrk(0) > start + kHeapBytes) madvise(start, kHeapBytes, MADV_HUGEPAGE);
  std::free(grower);
#endif
}

int run(const Options& options) {
  tune_heap();
  set_up_log(options.quiet, options.verbose);
  // The workers are the only threads, so a result cannot depend on how many there are.
  cv::setNumThreads(0);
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
