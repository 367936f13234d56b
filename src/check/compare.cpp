// Decides whether a record agrees with its label.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "check/check.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

bool is_claim(Status status) {
  return status == Status::solved || status == Status::unsolvable || status == Status::ambiguous;
}

std::vector<Grid> solutions_of(const Label& label, const Record& record) {
  const Rules rules = label.variant ? Rules({.diagonals = label.variant->diagonal}) : record.verdict.rules;
  Grid puzzle = label.givens ? *label.givens : label.digits.value_or(Grid{});
  std::vector<Grid> solutions = find_solutions(puzzle, rules, 2);
  if (!solutions.empty() || label.givens) return solutions;
  // The digits may include a player's mistakes, and only the reading can tell which digits are entries.
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (record.verdict.entries[cell] != 0) puzzle[cell] = 0;
  }
  return find_solutions(puzzle, rules, 2);
}

// Without this, a label that gives only digits could never expose a wrong answer.
Label with_answer(Label label, const Record& record) {
  if (label.solution && !label.status) label.status = Status::solved;
  const bool lacks_answer = !label.status || (label.status == Status::solved && !label.solution);
  if (!lacks_answer || (!label.digits && !label.givens)) return label;
  const std::vector<Grid> solutions = solutions_of(label, record);
  if (solutions.size() == 1) label.solution = solutions.front();
  if (!label.status) {
    label.status = label.solution      ? Status::solved
                   : solutions.empty() ? Status::unsolvable
                                       : Status::ambiguous;
  }
  return label;
}

void compare_answer(Outcome& outcome) {
  const Label& label = outcome.expected;
  const Verdict& verdict = outcome.record.verdict;
  if (label.status && verdict.status != *label.status) {
    outcome.faults.push_back(fmt::format("status {}{}, expected {}", to_string(verdict.status),
                                         verdict.reason.empty() ? "" : " (" + verdict.reason + ")",
                                         to_string(*label.status)));
  } else if (verdict.solution && label.solution && *verdict.solution != *label.solution) {
    outcome.faults.push_back("the solution differs at " +
                             Rules().names_of(differing_cells(*verdict.solution, *label.solution)));
  }
  if (!outcome.faults.empty())
    outcome.result = is_claim(verdict.status) ? Agreement::wrong : Agreement::failed;
}

void compare_reading(Outcome& outcome) {
  const Label& label = outcome.expected;
  const Verdict& verdict = outcome.record.verdict;
  const Grid digits = outcome.record.verdict.digits();
  // Digits that are read where there is no puzzle are misread too.
  const bool invents_grid = label.status == Status::no_grid && outcome.record.has_grid;
  if (invents_grid || (label.digits && label.status != Status::no_grid)) {
    outcome.cells = {label.digits.value_or(Grid{}), digits};
  }
  if (!outcome.record.has_grid) return;
  if (label.variant && *label.variant != verdict.rules.variant()) {
    outcome.faults.push_back(fmt::format("variant {}, expected {}", to_string(verdict.rules.variant()),
                                         to_string(*label.variant)));
  }
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    std::string fault;
    if (outcome.cells && outcome.cells->expected[cell] != digits[cell]) {
      fault = fmt::format("read {}, expected {}", digit_name(digits[cell]),
                          digit_name(outcome.cells->expected[cell]));
    } else if (label.givens && (*label.givens)[cell] != verdict.givens[cell]) {
      fault = fmt::format("given {}, expected {}", digit_name(verdict.givens[cell]),
                          digit_name((*label.givens)[cell]));
      if (verdict.givens[cell] == 0 && digits[cell] != 0) fault = "taken as an entry, expected a given";
      if ((*label.givens)[cell] == 0 && label.digits) fault = "taken as a given, expected an entry";
    } else {
      continue;
    }
    outcome.differing.push_back(cell);
    outcome.faults.push_back(cell_name(cell, kClassicSide) + " " + fault);
  }
}

// Why a data set's own solution does not hold. Empty if it does.
std::string fault_of_row(const TextPuzzle& row, const Rules& rules, const Verdict& verdict) {
  if (row.solution_error) return row.solution_error->what();
  if (!row.solution) return "the row has no solution";
  if (rules.solves(*row.solution, row.givens)) {
    return verdict.status == Status::ambiguous ? "the puzzle has more solutions than the row's" : "";
  }
  if (!rules.is_full(*row.solution)) return "the row's solution has empty cells";
  const std::vector<Cell> clashing = rules.clashing_cells(*row.solution);
  if (!clashing.empty()) return "the row's solution breaks the rules at " + Rules().names_of(clashing);
  std::vector<Cell> changed = differing_cells(row.givens, *row.solution);
  std::erase_if(changed, [&](Cell cell) { return row.givens[cell] == 0; });
  return "the row's solution changes the clues at " + Rules().names_of(changed);
}

Outcome error_outcome(std::string key, const Label& label, Record record) {
  const std::string message = record.verdict.message;
  return {std::move(key), std::move(record), label, Agreement::error, {message}};
}

}  // namespace

Outcome compare_picture(std::string key, const Label& label, Record record) {
  // A label may expect its picture to be damaged, but not to be missing or badly labelled.
  const bool is_expected_error = label.status == Status::error && record.verdict.reason != "not_found" &&
                                 record.verdict.reason != "bad_label";
  if (record.verdict.status == Status::error && !is_expected_error) {
    return error_outcome(std::move(key), label, std::move(record));
  }
  const Label expected = with_answer(label, record);
  Outcome outcome{std::move(key), std::move(record), expected};
  compare_answer(outcome);
  compare_reading(outcome);
  if (outcome.result == Agreement::passed && !outcome.faults.empty()) outcome.result = Agreement::failed;
  return outcome;
}

Outcome compare_row(std::string key, const TextPuzzle& row, const Rules& rules, Record record) {
  if (record.verdict.status == Status::error) return error_outcome(std::move(key), {}, std::move(record));
  const Label label{
      .digits = row.givens, .givens = row.givens, .status = Status::solved, .solution = row.solution};
  Outcome outcome{std::move(key), std::move(record), label};
  const Verdict& verdict = outcome.record.verdict;
  if (std::string fault = fault_of_row(row, rules, verdict); !fault.empty()) {
    outcome.result = Agreement::bad_data;
    outcome.faults.push_back(std::move(fault));
    return outcome;
  }
  compare_answer(outcome);
  outcome.cells = {row.solution.value_or(Grid{}), verdict.solution.value_or(row.givens), row.givens};
  if (verdict.solution) outcome.differing = differing_cells(outcome.cells->expected, outcome.cells->found);
  return outcome;
}

std::size_t closest_record(const Label& label, const std::vector<Record>& records) {
  const Grid wanted = label.digits ? *label.digits : label.givens.value_or(Grid{});
  const auto distance = [&](const Record& record) {
    return differing_cells(wanted, record.verdict.digits()).size();
  };
  return std::ranges::min_element(records, {}, distance) - records.begin();
}

}  // namespace sudokusnap
