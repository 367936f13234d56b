// The format for people: a board for one puzzle, a row each for several.
#include <fmt/core.h>

#include <algorithm>

#include "board/constraint_text.hpp"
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

// The longest status and a space.
constexpr std::size_t kStatusColumns = 11;

// The words go on from `column`, and each later line is indented. One that is longer than a line overhangs.
// Bytes stand in for columns: no character is wider than its UTF-8 is long.
void append_wrapped(std::string& out, std::string_view text, std::size_t column, std::size_t indent) {
  bool needs_space = false;
  for (const std::string_view word : split(text, " ")) {
    if (column > indent && column + std::size_t{needs_space} + word.size() > kTerminalColumns) {
      out.erase(out.find_last_not_of(' ') + 1).append("\n").append(indent, ' ');
      column = indent;
    } else if (needs_space) {
      out += ' ';
      ++column;
    }
    out += word;
    column += word.size();
    needs_space = true;
  }
  out += '\n';
}

std::string paint(std::string_view text, std::string_view colour, const TextStyle& style) {
  if (!style.colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", colour, text);
}

// Green says that all is well, so it needs every entry checked and right.
std::string_view colour_of(const Verdict& verdict) {
  if (verdict.status == Status::error || !verdict.mistakes.empty()) return kRed;
  return verdict.status == Status::solved && verdict.unchecked.empty() ? kGreen : kYellow;
}

// A player would take "solved" for praise.
std::string heading_of(const Verdict& verdict, const TextStyle& style) {
  const bool shows_a_gap =
      style.mistakes_only && !(verdict.unchecked.empty() && verdict.rules.is_full(verdict.digits()));
  if (verdict.status == Status::solved && verdict.mistakes.empty() && shows_a_gap) return "unfinished";
  if (verdict.status != Status::solved || verdict.mistakes.empty())
    return std::string(to_string(verdict.status));
  return counted(std::ssize(verdict.mistakes), "mistake");
}

bool has(const std::vector<Cell>& cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

std::size_t symbol_width(const Rules& rules) {
  return character_count(std::ranges::max(rules.layout().symbols, {}, character_count));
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
  const bool is_unchecked = has(verdict.unchecked, cell);
  const bool is_withheld = style.mistakes_only && (is_unchecked || has(repaired_cells(verdict, false), cell));
  const std::string symbol = is_withheld ? "?" : digit == 0 ? "." : verdict.rules.symbol(digit);

  const auto marked = [&](char before, char after, std::string_view tint) {
    return paint(fmt::format("{}{:>{}}{}", before, symbol, symbol_width(verdict.rules), after), tint, style);
  };
  if (has(verdict.mistaken_cells(), cell)) return marked('[', ']', kRed);
  if (has(verdict.conflicts, cell)) return marked(' ', '!', kRed);
  if (shows_example && verdict.examples_differ_at(cell)) return marked('(', ')', kYellow);
  if (is_unchecked) return marked(' ', '~', kYellow);
  if (is_withheld) return marked(' ', ' ', kYellow);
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
    const std::size_t margin = std::to_string(rules.width()).size() + 2;
    out += paint(std::string(margin, ' ') + column_labels(), kFaint, style_) + "\n";
    for (int row = 0; row <= rules.width(); ++row) {
      std::string rule(margin, ' ');
      std::string cells = paint(fmt::format("r{:<{}}", row + 1, margin - 1), kFaint, style_);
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
  // Each ends above its column's digits. "c10" and "c11" would touch, so a wide grid has bare numbers.
  [[nodiscard]] std::string column_labels() const {
    const Rules& rules = verdict_.rules;
    std::string labels;
    for (int column = 0; column < rules.width(); ++column) {
      labels.append(int{column > 0} + int{has_wall_before(column)}, ' ');
      const std::string label = fmt::format("{}{}", rules.width() > kClassicSide ? "" : "c", column + 1);
      labels += fmt::format("{:>{}}", label, symbol_width(rules) + 1);
    }
    return labels;
  }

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

void append_cages(std::string& out, const Verdict& verdict, const TextStyle& style) {
  const std::vector<Cell> withheld =
      style.mistakes_only ? repaired_cells(verdict, true) : std::vector<Cell>();
  for (const Cage& cage : verdict.rules.cages()) {
    const std::string sum = has(withheld, cage.cells.front()) ? "?" : std::to_string(cage.sum);
    append_paragraph(out, verdict.rules.names_of(cage.cells), "Cage of " + sum + ": ");
  }
}

// A paragraph for each kind, in the words that state it.
void append_constraints(std::string& out, const Rules& rules) {
  for (const std::string& kind : kinds_in(rules)) {
    std::string text;
    for (const AnyConstraint& each : rules.layout().constraints) {
      if (each->kind() == kind)
        text.append(text.empty() ? "" : "; ") += constraints_text({&each, 1}, rules.width());
    }
    append_paragraph(out, text, "Rule: ");
  }
}

std::string describe(const Repair& repair, const Rules& rules) {
  const auto name = [&](int value) -> std::string {
    if (repair.is_sum) return value == 0 ? "nothing" : std::to_string(value);
    return value == 0 ? "empty" : rules.symbol(value);
  };
  return fmt::format("Repaired {}{}: read as {}, taken as {}.",
                     repair.is_sum ? "the sum of the cage at " : "", rules.name_of(repair.cell),
                     name(repair.read), name(repair.used));
}

void append_legend(std::string& out, const Verdict& verdict, const TextStyle& style) {
  const Rules& rules = verdict.rules;
  const auto list = [&](std::string_view mark, std::string_view meaning, const std::vector<Cell>& cells) {
    if (!cells.empty()) append_paragraph(out, fmt::format("{}: {}", meaning, rules.names_of(cells)), mark);
  };
  for (const Mistake& mistake : verdict.mistakes) {
    out += fmt::format("[ ] {}: {} is wrong", rules.name_of(mistake.cell), rules.symbol(mistake.entered));
    out += style.mistakes_only ? ".\n" : fmt::format("; it should be {}.\n", rules.symbol(mistake.correct));
  }
  list(" !  ", "Clashing", verdict.conflicts);
  list(" ~  ", "Could not be checked", verdict.unchecked);
  list(" ?  ", "Worth a second look", verdict.doubtful);
  list("", "Notes that lack the right digit", verdict.bad_notes);
  if (style.mistakes_only) {
    list(" ?  ", "Hard to read, so not shown", repaired_cells(verdict, false));
    return;
  }
  if (!verdict.examples.empty()) {
    append_paragraph(
        out,
        fmt::format("Differs among the {} solutions found{}. One is shown.", verdict.solution_count,
                    verdict.count_capped ? ", and there may be more" : ""),
        "( ) ");
  }
  for (const Repair& repair : verdict.repairs) append_paragraph(out, describe(repair, rules));
}

}  // namespace

void append_paragraph(std::string& out, std::string_view text, std::string_view lead) {
  append_wrapped(out += lead, text, lead.size(), lead.size());
}

void append_board(std::string& out, const Record& record, const TextStyle& style) {
  const Verdict& verdict = record.verdict;
  out += place_of(record) + ": " + paint(heading_of(verdict, style), colour_of(verdict), style);
  const Variant variant = verdict.rules.variant();
  out += variant == Variant{} ? "\n" : " (" + to_string(variant) + " rule)\n";
  if (record.has_grid) {
    GridDrawing(verdict, style).append_to(out);
    if (style.lists_rules) {
      append_cages(out, verdict, style);
      append_constraints(out, verdict.rules);
    }
    append_legend(out, verdict, style);
    // The message of an input that failed goes to standard error.
    if (!verdict.message.empty() && verdict.status != Status::error)
      append_paragraph(out, printable(verdict.message));
  }
  if (!record.output.empty()) out += "Wrote " + printable(record.output) + "\n";
  if (record.timings) append_paragraph(out, describe(*record.timings), "Took: ");
}

void append_row(std::string& out, const Record& record, const TextStyle& style) {
  const Verdict& verdict = record.verdict;
  std::string heading = heading_of(verdict, style);
  heading.resize(std::max<std::size_t>(heading.size() + 1, kStatusColumns), ' ');
  const std::string place = place_of(record);
  out.append(paint(heading, colour_of(verdict), style)).append(place);

  // The first of these follows the name, and each other starts a line.
  std::vector<std::string> details;
  if (verdict.solution && !style.mistakes_only)
    details.push_back(rows_of(*verdict.solution, verdict.rules, ' '));
  if (!record.has_grid || verdict.status == Status::error) {
    details.push_back(verdict.reason);
  } else if (!verdict.message.empty()) {
    details.push_back(printable(verdict.message));
  }
  if (record.timings) details.push_back(describe(*record.timings));
  if (details.empty()) out += '\n';
  for (const std::string& detail : details) {
    const bool is_first = &detail == details.data();
    const std::size_t gap = is_first ? 2 : kStatusColumns;
    append_wrapped(out.append(gap, ' '), detail, is_first ? heading.size() + place.size() + gap : gap,
                   kStatusColumns);
  }
}

}  // namespace sudokusnap
