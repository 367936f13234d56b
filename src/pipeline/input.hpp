// Splits one input into the pieces that a pipeline takes: the pages of a document, or the puzzles of a text.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "image/image.hpp"
#include "pipeline/options.hpp"
#include "puzzle_text/puzzle_text.hpp"
#include "report/report.hpp"

namespace sudokusnap {

// The reason of a page without any grid, wanted or not.
inline constexpr const char* kNoGridFound = "no_grid_found";

// Whether records name their page.
bool has_pages(const Document& document);

// Those that the options leave; they do not apply to a single picture. Throws Failure rather than give none.
std::vector<int> wanted_pages(const Document& document, const PipelineOptions& options);

struct InputVisitor {
  std::function<void(const std::shared_ptr<const Document>&)> on_document;
  std::function<void(TextPuzzle&&)> on_puzzle;
  std::function<void()> before_waiting;  // For more text from a pipe.
};

// Throws Failure for what ends the whole input, which may be after some puzzles.
void split_input(InputFile& file, const std::string& name, const PipelineOptions& options,
                 const InputVisitor& visitor);

// A PDF's empty pages give no record, unless all are empty: then the PDF gives one.
class EmptyPages {
 public:
  EmptyPages(const Document& document, const std::vector<int>& pages)
      : is_pdf_(document.is_pdf()), last_page_(pages.back()), is_one_page_(pages.size() == 1) {}

  // Any thread may ask.
  [[nodiscard]] bool holds_back(const Record& page) const {
    return is_pdf_ && page.verdict.status == Status::no_grid;
  }
  // Give it the first record of every page, in order. It returns the PDF's own record when that is due.
  std::optional<Record> after(const Record& page);

 private:
  bool is_pdf_;
  int last_page_;
  bool is_one_page_;
  bool has_records_ = false;
  std::optional<Verdict> no_grid_;
};

}  // namespace sudokusnap
