// Decides whether a result agrees with its label.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "board/constraint_text.hpp"
#include "check/check.hpp"
#include "puzzle_text/rule_text.hpp"
#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

bool is_claim(Status status) {
  return status == Status::solved || status == Status::unsolvable || status == Status::ambiguous;
}

// Whether the result has a grid whose cells are the label's.
bool is_comparable(const Label& label, const Found& found) {
  return found.has_grid &&
         label.width().value_or(found.verdict.givens.width()) == found.verdict.givens.width();
}

// A label may list only what is drawn, and leave out a rule for the whole grid that the reading took.
Rules with_unstated_rules(const Rules& labelled, const Rules& read) {
  const auto is_for_grid = [](const AnyConstraint& rule) { return rule->cells().empty(); };
  Layout layout = labelled.layout();
  if (std::ranges::none_of(layout.constraints, is_for_grid) && labelled.width() == read.width())
    std::ranges::copy_if(read.layout().constraints, std::back_inserter(layout.constraints), is_for_grid);
  return rules_of(layout);
}

// Nothing if the label leaves its rules to a reading that is of another size, or the search is too long.
std::optional<std::vector<Grid>> solutions_of(const Label& label, const Found& found) {
  const bool takes_read_rules = !label.rules && is_comparable(label, found);
  if (!label.rules && !takes_read_rules && label.width() != kClassicSide) return std::nullopt;
  const Rules rules = takes_read_rules
                          ? found.verdict.rules
                          : with_unstated_rules(label.rules.value_or(Rules()), found.verdict.rules);
  if (label.variant && *label.variant != rules.variant()) return std::nullopt;
  Grid puzzle = label.givens ? *label.givens : label.digits.value_or(Grid{});
  try {
    std::vector<Grid> solutions = find_solutions(puzzle, rules, 2);
    if (!solutions.empty() || label.givens || !is_comparable(label, found)) return solutions;
    // The digits may include a player's mistakes, and only the reading can tell which digits are entries.
    for (Cell cell = 0; cell < puzzle.size(); ++cell) {
      if (found.verdict.entries[cell] != 0) puzzle[cell] = 0;
    }
    return find_solutions(puzzle, rules, 2);
  } catch (const SearchTooLong&) {
    return std::nullopt;
  }
}

// Without this, a label that gives only digits could never expose a wrong answer.
Label with_answer(Label label, const Found& found) {
  if (label.solution && !label.status) label.status = Status::solved;
  const bool lacks_answer = !label.status || (label.status == Status::solved && !label.solution);
  if (!lacks_answer || (!label.digits && !label.givens)) return label;
  const std::optional<std::vector<Grid>> solutions = solutions_of(label, found);
  if (!solutions) return label;
  if (solutions->size() == 1) label.solution = solutions->front();
  if (!label.status) {
    label.status = label.solution       ? Status::solved
                   : solutions->empty() ? Status::unsolvable
                                        : Status::ambiguous;
  }
  return label;
}

// Any refusal will do, and so will the label's solution, where the givens alone settle the puzzle.
void compare_other_puzzle(Outcome& outcome) {
  const Verdict& verdict = outcome.found.verdict;
  if (!is_claim(verdict.status) || (verdict.solution && verdict.solution == outcome.expected.solution))
    return;
  if (verdict.solution && !outcome.expected.solution && !verdict.rules.layout().constraints.empty()) {
    outcome.result = Agreement::failed;
    outcome.faults.emplace_back("solved under constraints, and the label has no solution to compare with");
    return;
  }
  outcome.result = Agreement::wrong;
  outcome.faults.push_back(fmt::format("status {}, expected a refusal of {}", to_string(verdict.status),
                                       outcome.expected.other_variant));
}

void compare_answer(Outcome& outcome) {
  const Label& label = outcome.expected;
  const Verdict& verdict = outcome.found.verdict;
  if (label.status && verdict.status != *label.status) {
    const std::string reason = outcome.found.result.reason();
    outcome.faults.push_back(fmt::format("status {}{}, expected {}", to_string(verdict.status),
                                         reason.empty() ? "" : " (" + reason + ")",
                                         to_string(*label.status)));
  } else if (verdict.solution && label.solution && *verdict.solution != *label.solution) {
    outcome.faults.push_back(is_comparable(label, outcome.found)
                                 ? "the solution differs at " + verdict.rules.names_of(differing_cells(
                                                                    *verdict.solution, *label.solution))
                                 : "the solution is of another size");
  }
  if (!outcome.faults.empty())
    outcome.result = is_claim(verdict.status) ? Agreement::wrong : Agreement::failed;
}

// As text that does not depend on where a thermometer was split, or from which end a line was followed.
// A rule for the whole grid is no mark.
std::set<std::string> marks_of(const Rules& rules) {
  std::set<std::string> marks;
  const auto add = [&](const AnyConstraint& like, std::vector<Cell> cells) {
    const AnyConstraint mark = make_constraint(like->kind(), std::move(cells), like->values(), rules.width());
    marks.insert(constraints_text({&mark, 1}, rules.width()));
  };
  for (const AnyConstraint& each : rules.layout().constraints) {
    const std::string_view kind = each->kind();
    std::vector<Cell> cells = each->cells();
    if (kind == "arrow" || kind == "renban")
      std::sort(cells.begin() + (kind == "arrow" ? 1 : 0), cells.end());
    if (kind == "whisper" || kind == "palindrome") cells = std::min(cells, {cells.rbegin(), cells.rend()});
    for (std::size_t i = 1; kind == "thermo" && i < cells.size(); ++i) add(each, {cells[i - 1], cells[i]});
    if (kind != "thermo" && !cells.empty()) add(each, cells);
  }
  return marks;
}

void compare_marks(Outcome& outcome, const Rules& labelled) {
  const std::set<std::string> expected = marks_of(labelled);
  const std::set<std::string> found = marks_of(outcome.found.verdict.rules);
  for (const std::string& mark : expected) {
    if (!found.contains(mark)) outcome.faults.push_back("no " + mark);
  }
  for (const std::string& mark : found) {
    if (!expected.contains(mark)) outcome.faults.push_back("an unexpected " + mark);
  }
}

void compare_notes(Outcome& outcome) {
  const Verdict& verdict = outcome.found.verdict;
  if (!outcome.expected.notes || !is_comparable(outcome.expected, outcome.found)) return;
  const auto name = [](DigitSet digits) {
    return digits == 0 ? "none" : fmt::format("{}", fmt::join(list_of(digits), " "));
  };
  for (Cell cell = 0; cell < verdict.givens.size(); ++cell) {
    const DigitSet read = notes_at(verdict.notes, cell);
    const DigitSet expected = notes_at(*outcome.expected.notes, cell);
    if (read == expected) continue;
    outcome.faults.push_back(
        fmt::format("{} notes {}, expected {}", verdict.rules.name_of(cell), name(read), name(expected)));
  }
}

void compare_rules(Outcome& outcome) {
  const Label& label = outcome.expected;
  const Rules& rules = outcome.found.verdict.rules;
  if (!is_comparable(label, outcome.found)) {
    outcome.faults.push_back(
        fmt::format("{} cells across, expected {}", rules.width(), label.width().value_or(0)));
  } else if (label.variant && *label.variant != rules.variant()) {
    outcome.faults.push_back(
        fmt::format("variant {}, expected {}", to_string(rules.variant()), to_string(*label.variant)));
  } else if (label.rules) {
    // A label need not say which way round its boxes lie.
    if (!label.rules->layout().regions.empty() && label.rules->layout().regions != rules.layout().regions)
      outcome.faults.emplace_back("the regions differ");
    for (const Cage& cage : label.rules->cages()) {
      if (std::ranges::count(rules.cages(), cage) == 0)
        outcome.faults.push_back(fmt::format("no cage of {} at {}", cage.sum, rules.names_of(cage.cells)));
    }
    if (rules.cages().size() > label.rules->cages().size()) {
      outcome.faults.push_back(
          fmt::format("{} cages, expected {}", rules.cages().size(), label.rules->cages().size()));
    }
    compare_marks(outcome, *label.rules);
  }
}

void compare_cells(Outcome& outcome) {
  const Label& label = outcome.expected;
  const Verdict& verdict = outcome.found.verdict;
  const bool comparable = is_comparable(label, outcome.found);
  const Grid blank(label.width().value_or(verdict.givens.width()));
  const Grid digits = comparable ? verdict.digits() : blank;
  // Digits that are read where there is no puzzle are misread too.
  const bool invents_grid = label.status == Status::no_grid && outcome.found.has_grid;
  if (invents_grid || (label.digits && label.status != Status::no_grid)) {
    outcome.cells = {label.digits.value_or(blank), digits, blank};
    if (!comparable) outcome.differing = differing_cells(outcome.cells->expected, digits);
  }
  if (!comparable) return;
  const auto name = [&](Digit digit) {
    return digit >= 1 && digit <= verdict.rules.side() ? verdict.rules.symbol(digit) : value_name(digit);
  };
  for (Cell cell = 0; cell < digits.size(); ++cell) {
    std::string fault;
    if (outcome.cells && outcome.cells->expected[cell] != digits[cell]) {
      fault = fmt::format("read {}, expected {}", name(digits[cell]), name(outcome.cells->expected[cell]));
    } else if (label.givens && (*label.givens)[cell] != verdict.givens[cell]) {
      fault = fmt::format("given {}, expected {}", name(verdict.givens[cell]), name((*label.givens)[cell]));
      if (verdict.givens[cell] == 0 && digits[cell] != 0) fault = "taken as an entry, expected a given";
      if ((*label.givens)[cell] == 0 && label.digits) fault = "taken as a given, expected an entry";
    } else {
      continue;
    }
    outcome.differing.push_back(cell);
    outcome.faults.push_back(cell_name(cell, digits.width()) + " " + fault);
  }
}

void compare_mistakes(Outcome& outcome) {
  const Label& label = outcome.expected;
  const Verdict& verdict = outcome.found.verdict;
  if (!label.digits || !is_comparable(label, outcome.found)) return;
  const std::vector<Cell> reported = verdict.mistaken_cells();
  for (Cell cell = 0; cell < label.digits->size(); ++cell) {
    const Digit digit = (*label.digits)[cell];
    const bool is_wrong = digit != 0 && label.solution && digit != (*label.solution)[cell];
    const bool is_reported = std::ranges::count(reported, cell) > 0;
    const bool is_cleared =
        verdict.status == Status::solved && !is_reported && std::ranges::count(verdict.unchecked, cell) == 0;
    if (is_reported && !is_wrong) outcome.false_mistakes.push_back(cell);
    if (is_cleared && is_wrong) outcome.missed_mistakes.push_back(cell);
  }
  if (!outcome.false_mistakes.empty())
    outcome.faults.push_back("a false mistake at " + verdict.rules.names_of(outcome.false_mistakes));
  if (!outcome.missed_mistakes.empty())
    outcome.faults.push_back("a missed mistake at " + verdict.rules.names_of(outcome.missed_mistakes));
}

// Why a data set's own solution does not hold. Empty if it does.
std::string fault_of_row(const std::optional<Grid>& solution, const Verdict& verdict) {
  const Rules& rules = verdict.rules;
  if (!solution) return "the row has no solution";
  if (solution == verdict.solution || rules.solves(*solution, verdict.givens)) {
    return verdict.status == Status::ambiguous ? "the puzzle has more solutions than the row's" : "";
  }
  if (!rules.is_full(*solution)) return "the row's solution has empty cells";
  const std::vector<Cell> clashing = rules.clashing_cells(*solution);
  if (!clashing.empty()) return "the row's solution breaks the rules at " + rules.names_of(clashing);
  std::vector<Cell> changed = differing_cells(verdict.givens, *solution);
  std::erase_if(changed, [&](Cell cell) { return verdict.givens[cell] == 0; });
  return "the row's solution changes the clues at " + rules.names_of(changed);
}

Outcome error_outcome(std::string key, const Label& label, Found found) {
  const std::string message = found.result.message();
  return {std::move(key), std::move(found), label, Agreement::error, {message}};
}

}  // namespace

std::string cages_field(const Result& result) {
  std::string text;
  for (const auto& [sum, cells] : result.cages())
    text += fmt::format("{}{}:{}", text.empty() ? "" : ";", sum, fmt::join(cells, " "));
  return text;
}

DigitSet notes_at(const std::vector<Note>& notes, Cell cell) {
  const auto note = std::ranges::find(notes, cell, &Note::cell);
  return note == notes.end() ? 0 : note->digits;
}

Found::Found(Result given) : result(std::move(given)), has_grid(result.side()) {
  verdict.status = parse_status(result.status());
  if (!has_grid) return;
  verdict.givens = parse_grid(result.givens()).value_or(Grid());
  verdict.entries = parse_grid(result.entries()).value_or(Grid());
  verdict.solution = parse_grid(result.solution());
  const int width = verdict.givens.width();
  Layout layout = parse_layout({result.variant(), result.regions(), cages_field(result)}, width);
  // Only a picture's cells are named by their symbols.
  if (result.size()) layout.symbols = result.symbols();
  for (const Result::Constraint& each : result.constraints())
    layout = with_rule_text(std::move(layout), each.text);
  verdict.rules = rules_of(layout);
  for (const auto& [cell, digits] : result.notes()) {
    Note& note = verdict.notes.emplace_back(Note{parse_cells(cell, width).front()});
    for (const int digit : digits) note.digits |= only(digit);
  }
  for (const std::string& cell : result.unchecked())
    verdict.unchecked.push_back(parse_cells(cell, width).front());
  for (const Result::Mistake& mistake : result.mistakes())
    verdict.mistakes.push_back({parse_cells(mistake.cell, width).front()});
}

std::int64_t Outcome::misread_cells() const {
  return cells ? std::ssize(differing_cells(cells->expected, cells->found)) : 0;
}

Outcome compare_picture(std::string key, const Label& label, Found found) {
  // A label may expect its picture to be damaged, but not to be missing or badly labelled.
  const std::string reason = found.result.reason();
  const bool is_expected_error =
      label.status == Status::error && reason != "not_found" && reason != "bad_label";
  if (found.verdict.status == Status::error && !is_expected_error) {
    return error_outcome(std::move(key), label, std::move(found));
  }
  const Label expected = label.other_variant.empty() ? with_answer(label, found) : label;
  Outcome outcome{std::move(key), std::move(found), expected};
  if (!label.other_variant.empty()) {
    compare_other_puzzle(outcome);
    return outcome;
  }
  compare_answer(outcome);
  if (outcome.found.has_grid) compare_rules(outcome);
  compare_cells(outcome);
  compare_mistakes(outcome);
  compare_notes(outcome);
  if (outcome.result == Agreement::passed && !outcome.faults.empty()) outcome.result = Agreement::failed;
  return outcome;
}

Outcome compare_row(std::string key, Found found) {
  if (found.verdict.status == Status::error) return error_outcome(std::move(key), {}, std::move(found));
  const auto [solution, problem] = found.result.listed();
  const Grid givens = found.verdict.givens;
  Outcome outcome{
      std::move(key),
      std::move(found),
      {.digits = givens, .givens = givens, .status = Status::solved, .solution = parse_grid(solution)}};
  const Verdict& verdict = outcome.found.verdict;
  if (std::string fault = problem.empty() ? fault_of_row(outcome.expected.solution, verdict) : problem;
      !fault.empty()) {
    outcome.result = Agreement::bad_data;
    outcome.faults.push_back(std::move(fault));
    return outcome;
  }
  compare_answer(outcome);
  outcome.cells = {outcome.expected.solution.value_or(Grid{}), verdict.solution.value_or(givens), givens};
  if (verdict.solution) outcome.differing = differing_cells(outcome.cells->expected, outcome.cells->found);
  return outcome;
}

Found closest_to(const Label& label, const std::vector<Result>& results) {
  const Grid wanted = label.digits ? *label.digits : label.givens.value_or(Grid{});
  const auto distance = [&](const Result& result) {
    const Verdict verdict = Found(result).verdict;
    const bool same_size = verdict.givens.width() == wanted.width();
    // Puzzles without givens differ only in their rules.
    return std::tuple(!same_size, same_size ? differing_cells(wanted, verdict.digits()).size() : 0,
                      label.rules && label.rules->cages() != verdict.rules.cages(),
                      label.rules && marks_of(*label.rules) != marks_of(verdict.rules));
  };
  return Found(*std::ranges::min_element(results, {}, distance));
}

}  // namespace sudokusnap
