#include "cli/terminal.hpp"

#include <unistd.h>

#include "cli/log.hpp"
#include "cli/output.hpp"
#include "cli/signals.hpp"

namespace sudokusnap {

Terminal::Terminal(bool quiet, bool verbose) : shows_progress_(!quiet && is_terminal(STDERR_FILENO)) {
  set_up_log(quiet, verbose);
}

void Terminal::print(std::string_view lines) {
  // Only a file is sure not to end up on this terminal.
  if (progress_ && !lines.empty() && (is_terminal(STDOUT_FILENO) || lseek(STDOUT_FILENO, 0, SEEK_CUR) < 0)) {
    progress_->hide();
  }
  print_whole_lines(lines);
}

void Terminal::log(LogLevel level, std::string_view text) {
  if (progress_) progress_->hide();
  log_line(level, text);
}

void Terminal::write_file(const std::filesystem::path& path, std::string_view bytes, WriteMode mode) {
  // The reader of a pipe may stall for ever, so Ctrl-C waits only for a file.
  std::optional<Uninterrupted> whole;
  if (!is_stream(path)) whole.emplace();
  sudokusnap::write_file(path, bytes, mode);
}

void Terminal::start_progress(double total) {
  if (shows_progress_) progress_.emplace(total);
}

void Terminal::show_progress(std::int64_t results, double done) {
  if (progress_) progress_->update(results, done);
}

}  // namespace sudokusnap
