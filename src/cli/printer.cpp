#include "cli/printer.hpp"

#include <fmt/core.h>

#include <utility>

#include "cli/log.hpp"
#include "cli/output.hpp"

namespace sudokusnap {
namespace {

std::string details_of(const Record& record) {
  std::string text(to_string(record.verdict.status));
  if (record.size) text += fmt::format(", {}x{} pixels", (*record.size)[0], (*record.size)[1]);
  if (!record.has_grid) return text;
  const Verdict& verdict = record.verdict;
  return text + fmt::format(", {} rules, {} given, {} entered, {} repaired, confidence {:.3f}",
                            to_string(verdict.variant), count_digits(verdict.givens),
                            count_digits(verdict.entries), verdict.repairs.size(), verdict.confidence);
}

}  // namespace

Printer::Printer(const Options& options, const Presentation& presentation, std::int64_t input_count)
    : options_(options),
      presentation_(presentation),
      progress_(options.quiet, static_cast<double>(input_count)) {}

void Printer::add(Printout& printout, Record& record) const {
  if (options_.timings && !record.timings) record.timings.emplace();
  presentation_.append(printout.lines, record);
  if (!printout.first) printout.first = record;
  const Verdict& verdict = record.verdict;
  printout.tally.add(verdict.status);

  const auto say = [&](auto log, const std::string& text) {
    printout.messages.push_back({log, place_of(record) + ": " + printable(text)});
  };
  if (options_.verbose) say(log_detail, details_of(record));
  // The line format has no room for a message or for timings, and text leaves out why there is no grid.
  const bool is_line = options_.format == Format::line;
  if (verdict.status == Status::error) {
    say(log_error, verdict.message);
  } else if (!verdict.message.empty() && (is_line || (options_.format == Format::text && !record.has_grid))) {
    say(log_note, verdict.message);
  }
  if (is_line && record.timings) say(log_note, describe(*record.timings));
}

void Printer::deliver(const Printout& printout) {
  if (printout.tally.total() > 0) {
    if (tally_.total() == 0) print(presentation_.header);
    tally_.add(printout.tally);
    if (presentation_.append_alone && tally_.total() == 1) {
      held_ = printout;
    } else {
      if (held_) print_printout(*std::exchange(held_, std::nullopt));
      print_printout(printout);
    }
  }
  progress_.update(tally_.total(), printout.inputs_done);
}

int Printer::finish(std::int64_t passed_over) {
  progress_.hide();
  if (held_) {
    held_->lines.clear();
    presentation_.append_alone(held_->lines, *held_->first);
    print_printout(*held_);
  }
  if (tally_.total() == 0) throw UsageError("Nothing to read: every input was passed over.");
  if (tally_.total() > 1 || passed_over > 0) {
    std::string summary = tally_.summary();
    if (passed_over > 0) summary += "; " + counted(passed_over, "other file") + " passed over";
    if (options_.format == Format::text) {
      print("\n" + summary + "\n");
    } else {
      log_note(summary);
    }
  }
  log_detail(fmt::format("Took {:.3f} s", progress_.seconds()));
  return tally_.exit_code();
}

void Printer::print_printout(const Printout& printout) {
  progress_.print_results(printout.lines);
  if (!printout.messages.empty()) progress_.hide();
  for (const auto& [log, text] : printout.messages) log(text);
}

}  // namespace sudokusnap
