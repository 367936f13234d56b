// The format for people: a board for one puzzle, a row each for several.
#include <fmt/core.h>

#include <algorithm>

#include "report/fields.hpp"
#include "report/report.hpp"

namespace sudokusnap {
namespace {

// ANSI graphic renditions.
constexpr std::string_view kBold = "1";
constexpr std::string_view kFaint = "2";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kGreen = "32";
constexpr std::string_view kYellow = "33";
constexpr std::string_view kCyan = "36";

std::string paint(std::string_view text, std::string_view colour, const TextStyle& style) {
  if (!style.colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", colour, text);
}

std::string_view colour_of(Status status) {
  return status == Status::solved ? kGreen : status == Status::error ? kRed : kYellow;
}

bool has(const std::vector<Cell>& cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

bool examples_differ(const Verdict& verdict, Cell cell) {
  return std::ranges::any_of(verdict.examples,
                             [&](const Grid& example) { return example[cell] != verdict.examples[0][cell]; });
}

// Three characters. The marks say without colour what colour says.
std::string draw_cell(const Verdict& verdict, Cell cell, const TextStyle& style) {
  const bool is_given = verdict.givens[cell] != 0;
  const bool shows_example = !style.mistakes_only && !verdict.examples.empty();
  Digit digit = is_given ? verdict.givens[cell] : verdict.entries[cell];
  std::string_view colour = is_given ? kBold : digit != 0 ? kCyan : kGreen;
  if (!style.mistakes_only && verdict.solution) digit = (*verdict.solution)[cell];
  if (shows_example) digit = verdict.examples[0][cell];
  if (digit == 0) colour = kFaint;

  const auto marked = [&](char before, char after, std::string_view tint) {
    return paint(std::string{before, digit == 0 ? '.' : static_cast<char>('0' + digit), after}, tint, style);
  };
  if (has(mistaken_cells(verdict), cell)) return marked('[', ']', kRed);
  if (has(verdict.conflicts, cell)) return marked(' ', '!', kRed);
  if (shows_example && examples_differ(verdict, cell)) return marked('(', ')', kYellow);
  if (has(verdict.doubtful, cell)) return marked(' ', '?', kYellow);
  return marked(' ', ' ', colour);
}

void append_grid_drawing(std::string& out, const Verdict& verdict, const TextStyle& style) {
  const std::string rule = paint("+---------+---------+---------+", kFaint, style) + "\n";
  const std::string bar = paint("|", kFaint, style);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (cell % (3 * kSide) == 0) out += rule;
    if (cell % 3 == 0) out += bar;
    out += draw_cell(verdict, cell, style);
    if (column_of(cell) == kSide - 1) out += bar + "\n";
  }
  out += rule;
}

void append_legend(std::string& out, const Verdict& verdict, const TextStyle& style) {
  for (const Mistake& mistake : verdict.mistakes) {
    out += fmt::format("[ ] {}: {} is wrong", cell_name(mistake.cell), mistake.entered);
    out += style.mistakes_only ? ".\n" : fmt::format("; it should be {}.\n", mistake.correct);
  }
  if (!verdict.conflicts.empty()) out += " !  Clashing: " + cell_names(verdict.conflicts) + "\n";
  if (!verdict.doubtful.empty()) out += " ?  Worth a second look: " + cell_names(verdict.doubtful) + "\n";
  if (style.mistakes_only) return;
  if (!verdict.examples.empty()) {
    out += fmt::format("( ) Differs among the {} solutions found{}. One is shown.\n", verdict.solution_count,
                       verdict.count_capped ? ", and there may be more" : "");
  }
  for (const Repair& repair : verdict.repairs) {
    out += fmt::format("Repaired {}: read as {}, taken as {}.\n", cell_name(repair.cell),
                       digit_name(repair.read), digit_name(repair.used));
  }
}

}  // namespace

void append_board(std::string& out, const Record& record, const TextStyle& style) {
  const Verdict& verdict = record.verdict;
  out += place_of(record) + ": " + paint(to_string(verdict.status), colour_of(verdict.status), style);
  out += verdict.variant == Variant::diagonal ? " (diagonal rule)\n" : "\n";
  if (record.has_grid) {
    append_grid_drawing(out, verdict, style);
    append_legend(out, verdict, style);
    // The message of an input that failed goes to standard error.
    if (!verdict.message.empty() && verdict.status != Status::error) out += printable(verdict.message) + "\n";
  }
  if (!record.output.empty()) out += "Wrote " + printable(record.output) + "\n";
  if (record.timings) out += "Took: " + describe(*record.timings) + "\n";
}

void append_row(std::string& out, const Record& record, const TextStyle& style) {
  const Verdict& verdict = record.verdict;
  out += paint(fmt::format("{:<11}", to_string(verdict.status)), colour_of(verdict.status), style);
  out += place_of(record);
  if (verdict.solution && !style.mistakes_only) append_grid(out += "  ", *verdict.solution);
  if (!record.has_grid || verdict.status == Status::error) {
    out += "  " + verdict.reason;
  } else if (!verdict.message.empty()) {
    out += "  " + printable(verdict.message);
  }
  if (record.timings) out += "  " + paint(describe(*record.timings), kFaint, style);
  out += '\n';
}

}  // namespace sudokusnap
