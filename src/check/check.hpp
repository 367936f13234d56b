// Labels and results in; scores and reports out.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/escape.hpp"
#include "check/labels.hpp"
#include "sudokusnap/output.hpp"

namespace sudokusnap {

// A result of the library in the terms of a label, so that the two can be compared.
struct Found {
  explicit Found(Result given);

  Result result;
  bool has_grid;
  Verdict verdict;  // Only its status, rules, grids and notes, and which cells are wrong or unchecked.
};

// "12:r1c1 r1c2;7:r1c3".
std::string cages_field(const Result& result);

// None for a cell that has no note.
DigitSet notes_at(const std::vector<Note>& notes, Cell cell);

// As a record writes it, with '#' outside a samurai's five grids. Empty without a grid.
std::string grid_field(const std::optional<Grid>& grid);

// A picture's large digits, or for a row of a data set, the digits that solving adds.
struct CellComparison {
  Grid expected{};
  Grid found{};
  Grid clues{};  // Of a data set's puzzle. These cells are not scored.
};

enum class Agreement {
  passed,
  failed,
  wrong,     // A false claim: another solution, or a fault that the puzzle does not have.
  bad_data,  // A data set's row whose own solution does not hold.
  error,
};

// One label against one result.
struct Outcome {
  std::string key;
  Found found;
  Label expected;  // With the status and the solution that follow from the label's digits.
  Agreement result = Agreement::passed;
  std::vector<std::string> faults;  // A phrase for each way in which it fails.
  std::optional<CellComparison> cells;
  std::vector<Cell> differing;        // Misread, or taken as the wrong kind.
  std::vector<Cell> false_mistakes;   // Reported, and not wrong in the label.
  std::vector<Cell> missed_mistakes;  // Wrong in the label, and neither reported nor unchecked.
  std::optional<Excerpt> excerpt;     // Of a failing picture, for the HTML report.

  [[nodiscard]] std::int64_t misread_cells() const;
};

Outcome compare_picture(std::string key, const Label& label, Found found);
// With the solution that its data set lists.
Outcome compare_row(std::string key, Found found);
// The one that agrees with the label's digits in most cells.
Found closest_to(const Label& label, const std::vector<Result>& results);

struct DigitScore {
  std::int64_t labelled;
  std::optional<double> precision;  // Absent when it would divide by zero.
  std::optional<double> recall;
  std::optional<double> f1;
};

struct Scores {
  void add(const Outcome& outcome);

  [[nodiscard]] std::int64_t total() const;
  [[nodiscard]] std::int64_t count(Agreement result) const { return results[static_cast<int>(result)]; }
  [[nodiscard]] std::int64_t cells() const;
  [[nodiscard]] std::int64_t misread_cells() const;
  [[nodiscard]] DigitScore digit(int digit) const;  // 0 is an empty cell.

  std::array<std::int64_t, 5> results{};
  std::int64_t rows = 0;             // Of data sets. The rest are pictures.
  std::int64_t false_mistakes = 0;   // Pictures with any.
  std::int64_t missed_mistakes = 0;  // Likewise.
  int largest_digit = kClassicSide;
  std::array<std::array<std::int64_t, kLargestSide + 1>, kLargestSide + 1> confusion{};  // Expected, found.
  std::array<std::int64_t, kClassicCells> errors_at{};                                   // In 9×9 grids.
};

// What passed in an earlier run. A key that occurs twice, as in two checked folders, is matched in order.
class Baseline {
 public:
  // Throws Failure("bad_baseline") for an empty file or one that `check --format json` did not write.
  explicit Baseline(ByteSource source);

  struct Entry {
    bool passed;
    std::optional<std::int64_t> misread_cells;
  };

  // How the key did then, or nothing if it is new. Uses the key up.
  std::optional<Entry> take(const std::string& key);
  // The keys that passed then and were never taken.
  [[nodiscard]] std::vector<std::string> missing() const;

 private:
  std::multimap<std::string, Entry> entries_;
};

// All that the reports say of a run as a whole.
struct CheckSummary {
  Scores scores;
  std::vector<std::string> empty_paths;  // Those with nothing to check.
  std::vector<std::string> unlabelled;   // Keys.
  bool labels_required = false;
  std::vector<std::string> regressed;  // Keys that fail now, and passed in the baseline or are new.
  std::vector<std::string> missing;    // Keys that passed in the baseline and are gone.
  bool strict = false;
  std::vector<std::string> worsened;   // With `strict`: keys with more misread cells than in the baseline.
  std::optional<double> min_accuracy;  // Absent with a baseline.
};

// Why the check fails. Empty when it passes.
std::vector<std::string> shortfalls(const CheckSummary& summary);

// "The check passed." or "The check failed: ...".
std::string conclusion(const CheckSummary& summary);
// A printable line for each key that is unlabelled, newly failing or missing.
std::vector<std::string> key_lines(const CheckSummary& summary);
// Pairs such as "Wrong answers" and "0".
std::vector<std::pair<std::string, std::string>> totals(const Scores& scores);
// "7", "16", or "empty" for 0, whatever the grids' symbols.
std::string value_name(int digit);
// "0.9985", or a dash.
std::string format_share(std::optional<double> value);
// "FAIL", "WRONG" and so on.
std::string_view heading_of(Agreement result);

// Each of these appends whole lines.
void append_outcome_json(std::string& out, const Outcome& outcome);
void append_outcome_text(std::string& out, const Outcome& outcome);

void append_totals(std::string& out, const Scores& scores);

// Keeps only the text of each test case.
class JunitReport {
 public:
  void add(const Outcome& outcome);
  [[nodiscard]] std::string document(const CheckSummary& summary) const;

 private:
  std::string cases_;
};

// One self-contained page.
class HtmlReport {
 public:
  void add(const Outcome& outcome);
  [[nodiscard]] std::string document(const CheckSummary& summary) const;

 private:
  std::string failures_;
  std::int64_t failing_rows_ = 0;
};

}  // namespace sudokusnap
