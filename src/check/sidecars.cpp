// Writes what was read in a picture as its label.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/escape.hpp"
#include "base/words.hpp"
#include "board/constraint_text.hpp"
#include "check/cases.hpp"
#include "check/check.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

// How many pictures have each path, less its ending. A folder is listed when it is first needed.
using StemCounts = std::map<fs::path, int>;

// Names a sidecar after its picture's stem, unless another picture would then take it for its own.
fs::path sidecar_base(const fs::path& picture, StemCounts& counts) {
  const fs::path base = picture.parent_path() / picture.stem();
  if (!counts.contains(base)) {
    counts.clear();
    for (const fs::directory_entry& entry : fs::directory_iterator(picture.parent_path() / ".")) {
      if (Input::has_picture_ending(entry.path())) ++counts[picture.parent_path() / entry.path().stem()];
    }
  }
  return counts[base] > 1 || base.extension() == ".draft" || Input::has_picture_ending(base) ? picture : base;
}

std::string digits_of(const Result& result) {
  return grid_field(Found(result).verdict.digits());
}

std::string board_of(std::string cells) {
  for (std::size_t end = cells.size(); end > 0; end -= kClassicSide) cells.insert(end, 1, '\n');
  return cells;
}

// What a person must look at before the label counts. Empty if there is nothing.
std::string draft_notes(const std::vector<Result>& results) {
  std::string text;
  for (const Result& result : results) {
    const std::string unchecked = fmt::format("{}", fmt::join(result.unchecked(), " "));
    if (result.status() == "solved" && unchecked.empty()) continue;
    const std::string which = results.size() == 1 ? "the picture"
                                                  : fmt::format("page {} #{}", result.page().value_or(1),
                                                                result.index().value_or(1));
    text +=
        fmt::format("# Draft: {} gave {}. Correct the digits, then take .draft out of this name.\n", which,
                    result.status() == "solved" ? "cells that could not be checked" : result.status());
    if (!unchecked.empty()) text += "# Unchecked: " + unchecked + "\n";
    if (!result.side()) text += "# Leave the grid empty if the picture holds no Sudoku.\n";
    if (!result.doubtful().empty())
      text += fmt::format("# Doubtful: {}\n", fmt::join(result.doubtful(), " "));
  }
  return text;
}

// A board, a saved game or a table, whichever is the simplest that keeps the givens and the rules.
std::string sidecar_text(const std::vector<Result>& results, bool with_index, bool several) {
  const Result& first = results.front();
  if (!first.side()) return board_of(digits_of(first));
  if (results.size() == 1 && first.page().value_or(1) == 1 && first.side() == kClassicSide &&
      first.variant() == "classic" && first.constraints().empty()) {
    const std::string state = board_of(digits_of(first));
    const std::string puzzle = board_of(first.givens());
    return state == puzzle ? puzzle : "[Puzzle]\n" + puzzle + "[State]\n" + state;
  }
  std::string text = "page,index,several,variant,digits,givens,regions,cages,constraints\n";
  for (const Result& result : results) {
    text +=
        fmt::format("{},{},", number_field(result.page()), with_index ? number_field(result.index()) : "");
    text += fmt::format("{},{},{},{},{},", several ? "1" : "", result.variant(), digits_of(result),
                        result.givens(), result.regions());
    append_csv_field(text, cages_field(result));
    const Rules rules = Found(result).verdict.rules;
    append_csv_field(text += ',', constraints_text(rules.layout().constraints, rules.width()));
    text += '\n';
  }
  return text;
}

// `results` are all that the picture gave.
void write_sidecar(const Case& found, std::vector<Result> results, const fs::path& base,
                   const BatchOptions& options, Console& console) {
  const auto has_no_grid = [](const Result& result) { return !result.side(); };
  const auto error = std::ranges::find(results, "error", &Result::status);
  if (error != results.end() || std::ranges::all_of(results, has_no_grid)) {
    results = {error != results.end() ? *error : results.back()};
  } else {
    std::erase_if(results, has_no_grid);
  }
  const std::string notes = draft_notes(results);
  const fs::path path = base.native() + (notes.empty() ? ".txt" : ".draft.txt");
  if (fs::exists(fs::symlink_status(path))) return;
  // With --unfinished, an index would count other grids than check does.
  const bool with_index = !options.unfinished && (options.all || options.index ||
                                                  lower_case(found.picture.extension().native()) == ".pdf");
  console.write_file(path, notes + sidecar_text(results, with_index, options.all || options.unfinished),
                     WriteMode::replace);
  console.log(LogLevel::note, "Wrote " + printable(path.string()));
}

}  // namespace

void write_labels(const BatchOptions& options, const std::vector<Case>& cases, Console& console) {
  console.start_progress(
      static_cast<double>(std::ssize(cases) - std::ranges::count_if(cases, &Case::is_labelled)));
  StemCounts stems;
  std::int64_t done = 0;
  std::vector<Result> so_far;  // Of one picture's pages.
  Reader reader(options.reading);
  for (const Case& found : cases) {
    if (found.is_labelled()) continue;
    reader.submit(input_of(found, options, console), [&](std::vector<Result>& results, double share) {
      return [&, results, share] {
        so_far.insert(so_far.end(), results.begin(), results.end());
        if (share < 1) return;
        write_sidecar(found, std::exchange(so_far, {}), sidecar_base(found.picture, stems), options, console);
        ++done;
        console.show_progress(done, static_cast<double>(done));
      };
    });
  }
  reader.finish();
}

}  // namespace sudokusnap
