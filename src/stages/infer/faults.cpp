#include "infer/faults.hpp"

#include <cmath>

#include "infer/likelihood.hpp"
#include "infer/screening.hpp"

namespace sudokusnap {
namespace {

using Kind = Hypothesis::Kind;

// Classic puzzles have clues in a quarter to a half of their cells.
bool has_usual_clues(const Hypothesis& puzzle, const Evidence& evidence) {
  const auto may_be_clue = [&](Cell cell) {
    return puzzle.givens[cell] != 0 || evidence.cells[cell].hidden >= 0.5F;
  };
  return 4 * std::ranges::count_if(puzzle.rules.cells(), may_be_clue) >= std::ssize(puzzle.rules.cells());
}

// More than half of the cells are full, and there are no more clashes than a wrong entry or two would make.
bool looks_like_a_game(const Hypothesis& puzzle) {
  return 2 * puzzle.givens.digit_count() > std::ssize(puzzle.rules.cells()) &&
         std::ssize(puzzle.rules.clashing_cells(puzzle.givens)) <= puzzle.rules.side();
}

// Calls `visit` with each two givens that repeat a digit in a house.
template <typename Visit>
void for_each_clash(const Hypothesis& puzzle, Visit visit) {
  for (const House& house : puzzle.rules.houses()) {
    for (const Cell one : house.cells) {
      for (const Cell other : house.cells) {
        if (one < other && puzzle.givens[one] != 0 && puzzle.givens[one] == puzzle.givens[other])
          visit(house, one, other);
      }
    }
  }
}

// Under the wrong regions, the usual number of clues would clash in many places. No regions mend a line.
bool has_one_clash_in_a_line(const Hypothesis& puzzle) {
  constexpr std::size_t kMostCells = 4;  // One digit may clash in its row, its column and its box.
  bool is_in_line = false;
  for_each_clash(puzzle, [&](const House& house, Cell, Cell) {
    is_in_line = is_in_line || house.kind <= House::Kind::column;
  });
  return is_in_line && puzzle.rules.clashing_cells(puzzle.givens).size() <= kMostCells;
}

// That the contradiction lies among clues alone: in the surest clash, or else anywhere.
float chance_of_no_entry(const Hypothesis& puzzle, const Evidence& evidence) {
  constexpr float kLikelierThanMisprint = 4;  // A wrong entry is, so a doubt about a role counts for more.
  // Only a puzzle copied out by hand has clues that the reader takes for entries and no solution vouches for.
  const auto is_clue = [&](Cell cell) {
    return evidence.handwritten ? puzzle.given_chance[cell] : evidence.cells[cell].given;
  };
  float chance = 1;
  for (const Cell cell : puzzle.rules.cells())
    chance = std::min(chance, puzzle.givens[cell] == 0 ? 1 : is_clue(cell));
  for_each_clash(puzzle, [&](const House&, Cell one, Cell other) {
    chance = std::max(chance, std::min(is_clue(one), is_clue(other)));
  });
  return std::pow(chance, kLikelierThanMisprint);
}

// A handful of digits do not lack a clue or two: they have other rules, whose marks fade long before they do.
bool may_have_unseen_marks(const Evidence& evidence) {
  if (evidence.markings && !evidence.marks && evidence.width() != kLargestWidth)
    return true;                         // Nobody looked.
  constexpr int kCellsForEachDigit = 5;  // At most 16 in a 9×9, which is too few for any classic puzzle.
  constexpr float kFaintPrint = 110;     // Levels between ink and ground.
  const auto faint = std::ranges::count_if(evidence.cells, [](const CellReading& cell) {
    return cell.likeliest() != 0 && cell.contrast() < kFaintPrint;
  });
  const int digits = evidence.digit_count();
  // Without lines between the cells, they may as well be an app's keys.
  const auto is_ruled = [&] {
    return !evidence.markings || is_ruled_like_a_sudoku(evidence.markings->edges, evidence.width());
  };
  // What was put down to an app's highlight may be shading that was misread.
  const bool seems_marked = evidence.marks && evidence.marks->log_odds > 0;
  return kCellsForEachDigit * digits < std::ssize(evidence.cells) &&
         (2 * faint > digits || seems_marked || !is_ruled());
}

}  // namespace

Faults::Faults(const Evidence& evidence, const Layouts& layouts, const InferOptions& options)
    : evidence_(evidence), layouts_(layouts), options_(options) {}

std::vector<Fault> Faults::if_read_right(Fault fault, float certainty, bool rules_are_plain) const {
  certainty *= evidence_.is_upright * (evidence_.width() == kClassicSide ? evidence_.is_sudoku : 1);
  certainty = std::min(certainty, 1.F);
  // Among a killer's many small numbers, a misreading is always likelier than a fault.
  if (evidence_.cages) certainty = 0;
  return {{rules_are_plain ? fault.kind : Kind::unclear_rules, fault.cost - std::log(certainty)},
          {Kind::misread, fault.cost - std::log(1 - certainty)}};
}

std::vector<Fault> Faults::of_no_solution(const Hypothesis& puzzle) const {
  const Priors& priors = options_.priors;
  // More clues cannot mend a contradiction, so the other cells do not matter.
  float certainty = chance_of_no_entry(puzzle, evidence_);
  for (const Cell cell : puzzle.rules.cells())
    certainty *= puzzle.givens[cell] == 0 ? 1 : evidence_.cells[cell].digit[puzzle.givens[cell]];
  const float cost = evidence_.cages ? priors.misread_cages : priors.misprint;
  const Kind kind = looks_like_a_game(puzzle) ? Kind::game_in_one_ink : Kind::misprint;
  // No other regions or marks would mend such a clash.
  const bool is_beyond_rules = has_usual_clues(puzzle, evidence_) && has_one_clash_in_a_line(puzzle);
  return if_read_right({kind, cost}, certainty, layouts_.regions_are_plain || is_beyond_rules);
}

std::vector<Fault> Faults::of_marks(const Hypothesis& puzzle, const MarkCandidates& marks) const {
  const float cost = marks.cost + options_.priors.unusual_marks;
  if (!marks.unexplained.empty()) return {{Kind::unknown_rules, cost}};
  if (puzzle.rules.layout().constraints.empty()) return {{Kind::unclear_rules, cost}};
  float certainty = marks.certainty;
  for (const Cell cell : puzzle.rules.cells())
    certainty *= clue_certainty(evidence_.cells[cell], puzzle.givens[cell], puzzle.given_chance[cell]);
  return {{certainty >= 0.5F ? Kind::unknown_rules : Kind::misread, cost}};
}

std::vector<Fault> Faults::of_several_solutions(const Hypothesis& puzzle, const SolvableReading& reading,
                                                SolutionCache& cache) const {
  const Priors& priors = options_.priors;
  // The entries lead to one solution, which any hidden clue must then agree with.
  const bool is_played_out = reading.solution != nullptr;
  // Only colour or shading tells a typed entry from a clue, so all the digits together must be too few.
  Grid digits(evidence_.width());
  for (const Cell cell : puzzle.rules.cells()) digits[cell] = evidence_.cells[cell].likeliest();
  float certainty = !evidence_.cages && (evidence_.handwritten || cache.solve(digits).size() > 1) ? 1 : 0;
  float occlusion = 0;
  for (const Cell cell : puzzle.rules.cells()) {
    const CellReading& seen = evidence_.cells[cell];
    certainty *= clue_certainty(seen, puzzle.givens[cell], puzzle.given_chance[cell]);
    if (puzzle.givens[cell] == 0) occlusion = std::max(occlusion, seen.hidden);
  }
  const bool is_usual = has_usual_clues(puzzle, evidence_);
  const float few = is_usual ? 0 : priors.clue_count;
  const bool rules_are_plain = layouts_.shading_is_plain && (layouts_.regions_are_plain || is_usual) &&
                               (options_.variant || !may_have_unseen_marks(evidence_));
  std::vector<Fault> faults =
      if_read_right({Kind::too_few_clues, priors.too_few_clues + few}, certainty, rules_are_plain);

  if (!is_played_out) {
    // A cage can be lost without a trace.
    const float unseen = evidence_.cages ? 0 : -priors.occlusion_power * std::log(occlusion);
    faults.push_back({Kind::misread, priors.occluded_clue + unseen + few});
  }
  if (evidence_.markings && evidence_.markings->lines_run_on && !options_.variant) {
    faults.push_back({Kind::part_of_larger,
                      priors.part_of_larger + (is_usual ? priors.clue_count * (is_played_out ? 2 : 1) : 0)});
  }
  return faults;
}

}  // namespace sudokusnap
