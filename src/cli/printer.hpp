// Turns records into output: formatted side by side on the workers, then printed in order.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "report/report.hpp"

namespace sudokusnap {

// How a command shows its records.
struct Presentation {
  std::string header;
  // Runs on any worker, and may turn the record into an error.
  std::function<void(std::string& out, Record&)> append;
  // If set, used instead when the whole run has only one record.
  std::function<void(std::string& out, const Record&)> append_alone;
};

// What one job has to say.
struct Printout {
  struct Message {
    void (*log)(std::string_view);
    std::string text;
  };

  std::string lines;
  std::vector<Message> messages;
  Tally tally;
  std::optional<Record> first;
  double inputs_done = 0;  // For the progress bar.
};

class Printer {
 public:
  Printer(const Options& options, const Presentation& presentation, std::int64_t input_count);

  // Any thread may call this, on a printout of its own.
  void add(Printout& printout, Record& record) const;

  void deliver(const Printout& printout);
  // Prints the summary, and returns the exit code.
  int finish(std::int64_t passed_over);

 private:
  void print_printout(const Printout& printout);

  const Options& options_;
  const Presentation& presentation_;
  Progress progress_;
  Tally tally_;
  std::optional<Printout> held_;  // The first record, until it is known whether it is alone.
};

}  // namespace sudokusnap
