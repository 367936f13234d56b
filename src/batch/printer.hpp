// Turns records into output: formatted side by side on the workers, then printed in order.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "batch/presentation.hpp"
#include "report/report.hpp"

namespace sudokusnap {

// What one job has to say.
struct Printout {
  struct Message {
    LogLevel level;
    std::string text;
  };

  std::string lines;
  std::vector<Message> messages;
  Tally tally;
  std::optional<Record> first;
  std::vector<std::string> pages;  // JPEG overlays, for --pdf.
  double inputs_done = 0;          // For the progress bar.
};

class Printer {
 public:
  Printer(const BatchOptions& options, const Presentation& presentation, Console& console)
      : options_(options), presentation_(presentation), console_(console) {}

  // Any thread may call this, on a printout of its own.
  void add(Printout& printout, Record& record) const;

  void deliver(const Printout& printout);
  // Prints the summary.
  Tally finish(std::int64_t passed_over);

 private:
  void print_printout(const Printout& printout);

  const BatchOptions& options_;
  const Presentation& presentation_;
  Console& console_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Tally tally_;
  std::optional<Printout> held_;  // The first record, until it is known whether it is alone.
};

}  // namespace sudokusnap
