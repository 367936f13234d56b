// What is known to be true of a picture, and the files that say so.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "board/verdict.hpp"
#include "report/report.hpp"
#include "text/lines.hpp"

namespace sudokusnap {

struct Label {
  std::optional<Grid> digits;  // Every large digit, given or entered.
  std::optional<Grid> givens;
  std::optional<Variant> variant;
  std::optional<Status> status;
  std::optional<Grid> solution;
  std::optional<std::int64_t> page;
  std::optional<std::int64_t> index;
  bool several = false;  // Other whole puzzles are in view, so the closest reading counts.
};

struct LabelRow {
  std::int64_t line = 0;
  std::string image;
  std::string image_as_stored;  // In the table's own bytes, for a name that is not UTF-8.
  Label label;
  std::optional<Failure> error;  // "bad_label", naming the line and the column.
};

// A labels.csv. Throws Failure for what spoils the whole table: "no_header" if it has no `image` column.
std::vector<LabelRow> read_label_table(ByteSource source);

enum class SidecarKind { board, wicht };

// One grid. A grid without any digit stands for a picture without a Sudoku. Throws Failure.
Label read_sidecar(ByteSource source, SidecarKind kind);

// What a sidecar, or its draft, holds for this reading.
std::string sidecar_text(const Record& record);

// One label with its picture, a picture without a label, or a label that cannot be used.
struct Case {
  std::string key;  // The path within the checked folder, then any page and index.
  std::filesystem::path picture;
  std::optional<Label> label;
  std::optional<Failure> error;
};

// Pairs pictures with the rows of tables, or else with sidecars, in the order of their paths.
// `pictures` and `tables` are paths within `root`.
std::vector<Case> find_cases(const std::filesystem::path& root,
                             const std::vector<std::filesystem::path>& pictures,
                             const std::vector<std::filesystem::path>& tables);

}  // namespace sudokusnap
