#include "pipeline/pipeline.hpp"
#include "sudokusnap/sudokusnap.hpp"

namespace sudokusnap {
namespace {

Answer failed(Status status, std::string reason, std::string message) {
  return {
      .status = std::string(to_string(status)), .reason = std::move(reason), .message = std::move(message)};
}

Answer answer_of(const Verdict& verdict) {
  return {.status = std::string(to_string(verdict.status)),
          .reason = verdict.reason,
          .message = verdict.message,
          .givens = to_string(verdict.givens),
          .entries = to_string(verdict.entries),
          .solution = verdict.solution ? to_string(*verdict.solution) : ""};
}

template <typename Open>
Answer solve(Open&& open) {
  try {
    const std::unique_ptr<Document> document = open();
    Pipeline pipeline({});
    Observer nobody;
    for (int page = 1; page <= document->page_count(); ++page) {
      const Findings findings = pipeline.read(*document->page(page), Selection::main, nobody);
      if (!findings.puzzles.empty()) return answer_of(findings.puzzles.front().verdict);
    }
    return failed(Status::no_grid, "no_grid_found",
                  "No 9x9 Sudoku grid was found. Show the whole grid, in focus.");
  } catch (const Failure& failure) {
    return failed(Status::error, failure.reason(), failure.what());
  }
}

}  // namespace

inline namespace v1 {

Answer solve_file(const std::filesystem::path& path) {
  return solve([&] { return open_document(path); });
}

Answer solve_bytes(std::string_view file_contents) {
  return solve([&] { return open_document_bytes(std::string(file_contents)); });
}

}  // namespace v1
}  // namespace sudokusnap
