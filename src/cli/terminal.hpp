// Standard output and standard error, with a progress bar that keeps out of their way.
#pragma once

#include <optional>

#include "batch/console.hpp"
#include "cli/progress.hpp"

namespace sudokusnap {

class Terminal : public Console {
 public:
  Terminal(bool quiet, bool verbose);

  void print(std::string_view lines) override;
  void log(LogLevel level, std::string_view text) override;
  void write_file(const std::filesystem::path& path, std::string_view bytes, WriteMode mode) override;

  [[nodiscard]] bool shows_progress() const override { return shows_progress_; }
  void start_progress(double total) override;
  void show_progress(std::int64_t results, double done) override;

 private:
  bool shows_progress_;
  std::optional<Progress> progress_;
};

}  // namespace sudokusnap
