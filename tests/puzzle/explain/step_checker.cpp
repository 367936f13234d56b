#include "step_checker.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "solver/solver.hpp"

namespace sudokusnap {
namespace {

void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

struct Notes {
  Variant variant;
  std::array<unsigned, kCells> open;  // Bit N for the digit N.
  Grid digits{};

  [[nodiscard]] bool allows(Candidate mark) const { return (open[mark.cell] >> mark.digit & 1U) != 0; }
  [[nodiscard]] int digits_left(Cell cell) const { return std::popcount(open[cell]); }
  [[nodiscard]] int places_left(const Unit& unit, Digit digit) const {
    int count = 0;
    for (const Cell cell : unit) count += static_cast<int>(open[cell] >> digit & 1U);
    return count;
  }
  [[nodiscard]] bool has_single() const {
    for (const Unit& unit : units(variant)) {
      for (Digit digit = 1; digit <= kSide; ++digit) {
        if (places_left(unit, digit) == 1 || digits_left(unit[digit - 1]) == 1) return true;
      }
    }
    return false;
  }
  void place(Candidate mark) {
    require(allows(mark), "places a digit that is no candidate");
    open[mark.cell] = 0;
    digits[mark.cell] = mark.digit;
    for (const Unit& unit : units(variant)) {
      if (std::ranges::find(unit, mark.cell) == unit.end()) continue;
      for (const Cell cell : unit) open[cell] &= ~(1U << mark.digit);
    }
  }
};

// Reads a trial's text, and checks each claim against the notes.
class TrialReader {
 public:
  explicit TrialReader(std::string_view text) : text_(text) {}

  Candidate refuted(const Notes& notes) {
    expect("Suppose ");
    return refutation(notes, "");
  }

 private:
  bool take(std::string_view words) {
    if (!text_.starts_with(words)) return false;
    text_.remove_prefix(words.size());
    return true;
  }
  void expect(std::string_view words) { require(take(words), "is not worded as a trial"); }

  Digit digit() {
    const auto value = static_cast<Digit>(text_.at(0) - '0');
    text_.remove_prefix(1);
    return value;
  }
  Cell cell() {
    expect("r");
    const int row = digit() - 1;
    expect("c");
    return row * kSide + digit() - 1;
  }
  Candidate statement() {
    const Cell where = cell();
    expect(" is ");
    return {where, digit()};
  }
  const Unit& unit(Variant variant) {
    int first = 0;
    for (const std::string_view kind : {"row ", "column ", "box "}) {
      if (take(kind)) return units(variant)[first + digit() - 1];
      first += kSide;
    }
    require(variant == Variant::diagonal, "names a unit that the rules lack");
    if (take("the falling diagonal")) return units(variant)[first];
    expect("the rising diagonal");
    return units(variant)[first + 1];
  }

  void follow_consequence(Notes& notes) {
    const Candidate forced = statement();
    if (take(" (its last candidate")) {
      require(notes.digits_left(forced.cell) == 1, "calls a digit the last candidate when it is not");
    } else {
      expect(" (the last place in ");
      const Unit& where = unit(notes.variant);
      require(notes.places_left(where, forced.digit) == 1 && std::ranges::count(where, forced.cell) == 1,
              "calls a cell the last place when it is not");
    }
    expect(")");
    notes.place(forced);
  }

  // The marks that the named cell or unit still has.
  std::vector<Candidate> dead_end(const Notes& notes) {
    text_.remove_prefix(text_.find(" for ") + 5);
    std::vector<Candidate> left;
    if (text_.starts_with('r')) {
      const Cell where = cell();
      require(notes.digits[where] == 0, "finds no digit for a filled cell");
      for (Digit each = 1; each <= kSide; ++each) left.push_back({where, each});
    } else {
      const Digit wanted = digit();
      expect(" in ");
      for (const Cell where : unit(notes.variant)) {
        require(notes.digits[where] != wanted, "finds no place for a digit that has one");
        left.push_back({where, wanted});
      }
    }
    std::erase_if(left, [&](Candidate mark) { return !notes.allows(mark); });
    return left;
  }

  Candidate refutation(Notes notes, const std::string& prefix) {
    const Candidate supposed = statement();
    notes.place(supposed);
    if (take(". Then ")) {
      do {
        follow_consequence(notes);
      } while (take(", ") || take(" and "));
    }
    expect(". That leaves ");
    const std::vector<Candidate> left = dead_end(notes);
    expect(left.empty() ? ", a contradiction." : ".");
    for (std::size_t i = 0; i < left.size(); ++i) {
      const std::string label = prefix + std::to_string(i + 1);
      expect(" Case " + label + ": ");
      require(refutation(notes, label + ".") == left[i], "leaves out a case");
    }
    return supposed;
  }

  std::string_view text_;
};

void follow(const Step& step, const Grid& solution, Notes& notes) {
  require(step.place.size() + step.eliminate.size() > 0, "does nothing");
  require(step.technique <= Technique::naked_single || !notes.has_single(), "passes over a single");
  if (step.technique == Technique::trial) {
    require(step.eliminate == std::vector{TrialReader(step.text).refuted(notes)}, "proves something else");
  }
  for (const Candidate mark : step.evidence) require(notes.allows(mark), "rests on a missing candidate");
  const auto is_named = [&](Candidate mark) {
    return step.text.find(cell_name(mark.cell)) != std::string::npos;
  };
  for (const Candidate mark : step.place) {
    require(solution[mark.cell] == mark.digit, "places a wrong digit");
    require(is_named(mark), "does not name its cell");
    require(step.technique == Technique::naked_single
                ? notes.digits_left(mark.cell) == 1
                : notes.places_left(units(notes.variant)[step.units.at(0)], mark.digit) == 1,
            "is not the single it claims to be");
    notes.place(mark);
  }
  for (const Candidate mark : step.eliminate) {
    require(solution[mark.cell] != mark.digit, "removes a right digit");
    require(notes.allows(mark), "removes what is already gone");
    require(is_named(mark), "does not name its cells");
    notes.open[mark.cell] &= ~(1U << mark.digit);
  }
}

}  // namespace

std::string first_fault(const Explanation& explanation) {
  const Grid solution = find_solutions(explanation.givens, explanation.variant, 1).at(0);
  Notes notes{explanation.variant};
  notes.open.fill(0b11'1111'1110);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (explanation.start[cell] != 0) notes.place({cell, explanation.start[cell]});
  }
  for (const Step& step : explanation.steps) {
    try {
      follow(step, solution, notes);
    } catch (const std::logic_error& fault) {
      return to_string(explanation.givens) + ": \"" + step.text + "\" " + fault.what();
    }
  }
  return notes.digits == solution ? "" : to_string(explanation.givens) + " is left unfinished";
}

}  // namespace sudokusnap
