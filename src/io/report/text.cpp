// The format for people: a board for one puzzle, a row each for several.
#include <fmt/core.h>

#include <algorithm>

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

std::size_t symbol_width(const Rules& rules) {
  return std::ranges::max(rules.layout().symbols, {}, &std::string::size).size();
}

// A symbol between two marks, which say without colour what colour says.
std::string draw_cell(const Verdict& verdict, Cell cell, const TextStyle& style) {
  const bool is_given = verdict.givens[cell] != 0;
  const bool shows_example = !style.mistakes_only && !verdict.examples.empty();
  Digit digit = is_given ? verdict.givens[cell] : verdict.entries[cell];
  std::string_view colour = is_given ? kBold : digit != 0 ? kCyan : kGreen;
  if (!style.mistakes_only && verdict.solution) digit = (*verdict.solution)[cell];
  if (shows_example) digit = verdict.examples[0][cell];
  if (digit == 0) colour = kFaint;

  const auto marked = [&](char before, char after, std::string_view tint) {
    return paint(fmt::format("{}{:>{}}{}", before, digit == 0 ? "." : verdict.rules.symbol(digit),
                             symbol_width(verdict.rules), after),
                 tint, style);
  };
  if (has(verdict.mistaken_cells(), cell)) return marked('[', ']', kRed);
  if (has(verdict.conflicts, cell)) return marked(' ', '!', kRed);
  if (shows_example && verdict.examples_differ_at(cell)) return marked('(', ')', kYellow);
  if (has(verdict.doubtful, cell)) return marked(' ', '?', kYellow);
  return marked(' ', ' ', colour);
}

// Walls stand between regions. A line between rows or columns that has no wall takes no room.
class GridDrawing {
 public:
  GridDrawing(const Verdict& verdict, const TextStyle& style) : verdict_(verdict), style_(style) {}

  void append_to(std::string& out) const {
    const Rules& rules = verdict_.rules;
    const std::string blank(symbol_width(rules) + 2, ' ');
    for (int row = 0; row <= rules.width(); ++row) {
      std::string rule;
      std::string cells;
      for (int column = 0; column <= rules.width(); ++column) {
        if (has_wall_before(column)) {
          const bool meets =
              is_wall(row, column, 0, 1) || is_wall(row - 1, column, 0, 1) || is_wall(row, column, 1, 0);
          rule += meets ? '+' : ' ';
          cells += is_wall(row, column, 0, 1) ? paint("|", kFaint, style_) : " ";
        }
        if (column == rules.width()) break;
        rule += is_wall(row, column, 1, 0) ? std::string(blank.size(), '-') : blank;
        cells +=
            region_at(row, column) < 0 ? blank : draw_cell(verdict_, row * rules.width() + column, style_);
      }
      if (rule.find('-') != std::string::npos) out += paint(rule, kFaint, style_) + "\n";
      if (row < rules.width()) out += cells + "\n";
    }
  }

 private:
  [[nodiscard]] int region_at(int row, int column) const {
    const int width = verdict_.rules.width();
    const bool is_inside = std::min(row, column) >= 0 && std::max(row, column) < width;
    return is_inside ? verdict_.rules.region_of(row * width + column) : -1;
  }

  // Between a cell and the one that is so many rows above and columns before it.
  [[nodiscard]] bool is_wall(int row, int column, int above, int before) const {
    return region_at(row, column) != region_at(row - above, column - before);
  }

  [[nodiscard]] bool has_wall_before(int column) const {
    for (int row = 0; row < verdict_.rules.width(); ++row) {
      if (is_wall(row, column, 0, 1)) return true;
    }
    return false;
  }

  const Verdict& verdict_;
  const TextStyle& style_;
};

void append_legend(std::string& out, const Verdict& verdict, const TextStyle& style) {
  const Rules& rules = verdict.rules;
  for (const Cage& cage : rules.cages())
    out += fmt::format("Cage of {}: {}\n", cage.sum, rules.names_of(cage.cells));
  for (const Mistake& mistake : verdict.mistakes) {
    out += fmt::format("[ ] {}: {} is wrong", rules.name_of(mistake.cell), rules.symbol(mistake.entered));
    out += style.mistakes_only ? ".\n" : fmt::format("; it should be {}.\n", rules.symbol(mistake.correct));
  }
  if (!verdict.conflicts.empty()) out += " !  Clashing: " + rules.names_of(verdict.conflicts) + "\n";
  if (!verdict.doubtful.empty()) out += " ?  Worth a second look: " + rules.names_of(verdict.doubtful) + "\n";
  if (style.mistakes_only) return;
  if (!verdict.examples.empty()) {
    out += fmt::format("( ) Differs among the {} solutions found{}. One is shown.\n", verdict.solution_count,
                       verdict.count_capped ? ", and there may be more" : "");
  }
  for (const Repair& repair : verdict.repairs) {
    out += fmt::format("Repaired {}: read as {}, taken as {}.\n", rules.name_of(repair.cell),
                       digit_name(repair.read, rules), digit_name(repair.used, rules));
  }
}

}  // namespace

void append_board(std::string& out, const Record& record, const TextStyle& style) {
  const Verdict& verdict = record.verdict;
  out += place_of(record) + ": " + paint(to_string(verdict.status), colour_of(verdict.status), style);
  const Variant variant = verdict.rules.variant();
  out += variant == Variant{} ? "\n" : " (" + to_string(variant) + " rule)\n";
  if (record.has_grid) {
    GridDrawing(verdict, style).append_to(out);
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
  if (verdict.solution && !style.mistakes_only) append_grid(out += "  ", *verdict.solution, verdict.rules);
  if (!record.has_grid || verdict.status == Status::error) {
    out += "  " + verdict.reason;
  } else if (!verdict.message.empty()) {
    out += "  " + printable(verdict.message);
  }
  if (record.timings) out += "  " + paint(describe(*record.timings), kFaint, style);
  out += '\n';
}

}  // namespace sudokusnap
