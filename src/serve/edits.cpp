#include "serve/edits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/choices.hpp"
#include "base/words.hpp"
#include "board/constraint_text.hpp"
#include "serve/view.hpp"

namespace sudokusnap {
namespace {

std::string rule_edits(const Label& label, const Rules& read) {
  std::string lines;
  if (label.variant && *label.variant != read.variant())
    lines += "variant " + to_string(*label.variant) + "\n";
  if (!label.rules) return lines;
  const auto add_missing = [&](const Rules& from, const Rules& in, const char* words) {
    for (const AnyConstraint& each : from.layout().constraints) {
      if (std::ranges::count(in.layout().constraints, each) == 0)
        lines += words + constraints_text({&each, 1}, read.width()) + "\n";
    }
  };
  add_missing(read, *label.rules, "rule no ");
  add_missing(*label.rules, read, "rule ");
  for (const Cage& cage : label.rules->cages()) {
    const auto same = std::ranges::find(read.cages(), cage.cells, &Cage::cells);
    if (same != read.cages().end() && same->sum != cage.sum)
      lines += fmt::format("set {}={}:sum\n", read.name_of(cage.cells.front()), cage.sum);
  }
  return lines;
}

// The label settles the doubtful cells too.
std::string cell_edits(const Label& label, const Result& result) {
  const Verdict read = Found(result).verdict;
  const std::vector<Cell> doubts = doubts_of(result);
  const Grid digits = read.digits();
  std::string lines;
  for (const Cell cell : read.rules.cells()) {
    const std::string set = "set " + read.rules.name_of(cell) + "=";
    const Digit digit = std::min<int>((label.digits ? *label.digits : digits)[cell], read.rules.side());
    const bool is_given = (label.givens ? *label.givens : read.givens)[cell] != 0;
    const char* kind = !label.givens ? "" : is_given ? ":given" : ":entry";
    if (digit != digits[cell] || is_given != (read.givens[cell] != 0) || std::ranges::count(doubts, cell) > 0)
      lines += set + (digit == 0 ? "." : read.rules.symbol(digit) + kind) + "\n";
    if (!label.notes || digit != 0) continue;
    const DigitSet labelled = notes_at(*label.notes, cell);
    if (labelled == notes_at(read.notes, cell)) continue;
    lines += set + ".";
    for (const int each : list_of(labelled)) lines += "," + read.rules.symbol(each);
    lines += ":notes\n";
  }
  return lines;
}

}  // namespace

Result edited(const Result& read, std::string_view lines) {
  if (lines.empty()) return read;
  const Choices<Options& (Options::*)(std::string_view)> setters{
      {"set", &Options::set}, {"rule", &Options::rule}, {"variant", &Options::variant}};
  Options options;
  for (const std::string_view line : split(lines, "\n")) {
    const std::size_t space = line.find(' ');
    (options.*choose("edit", line.substr(0, space), setters))(line.substr(space + 1));
  }
  Result result = read.revised(options);
  if (!result.side()) throw UsageError(result.message());
  return result;
}

std::string edits_towards(const Label& label, const Result& read) {
  const Found found(read);
  if (!found.has_grid || label.width() != found.verdict.rules.width()) return "";
  // Other rules can change how the cells are read, so they come first. A line that does not fit is left out.
  std::string lines;
  Result so_far = read;
  const auto add = [&](std::string_view more) {
    try {
      so_far = edited(read, lines + std::string(more) + "\n");
      (lines += more) += '\n';
      return true;
    } catch (const std::invalid_argument&) {
      return false;
    }
  };
  if (const std::string rules = rule_edits(label, found.verdict.rules); !rules.empty() && !add(rules))
    std::ranges::for_each(split(rules, "\n"), add);
  // Correcting one cell can undo the repair of another.
  for (int round = 0; round < 2; ++round) {
    if (const std::string cells = cell_edits(label, so_far); !cells.empty()) add(cells);
  }
  return lines;
}

}  // namespace sudokusnap
