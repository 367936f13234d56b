// The one-call interface, for 9×9 grids.
#include <algorithm>

#include "pipeline/pipeline.hpp"
#include "sudokusnap/sudokusnap.hpp"

namespace sudokusnap {
namespace {

Answer answer_of(const Record& record) {
  const Verdict& verdict = record.verdict;
  return {.status = std::string(to_string(verdict.status)),
          .reason = verdict.reason,
          .message = verdict.message,
          .givens = record.has_grid ? to_string(verdict.givens) : "",
          .entries = record.has_grid ? to_string(verdict.entries) : "",
          .solution = verdict.solution ? to_string(*verdict.solution) : ""};
}

// The first of those that are about as large as any.
const Record& main_record(const PageReading& reading) {
  constexpr float kAsLarge = 0.97F;
  std::size_t main = 0;
  for (std::size_t index = 1; index < reading.meshes.size(); ++index) {
    if (kAsLarge * reading.meshes[index].width() > reading.meshes[main].width()) main = index;
  }
  return reading.records[main];
}

template <typename Open>
Answer solve(Open open) {
  try {
    thread_local Pipeline pipeline({.side = kClassicSide});
    InputFile file = open();
    const std::shared_ptr<const Document> document = open_document(file);
    Record no_grid;
    for (int page = 1; page <= document->page_count(); ++page) {
      const Record record = main_record(pipeline.read_page({.document = document, .page = page}));
      if (record.verdict.status != Status::no_grid) return answer_of(record);
      if (page == 1 || record.verdict.reason != kNoGridFound) no_grid = record;
    }
    return answer_of(no_grid);
  } catch (const std::exception& error) {
    return answer_of(error_record({}, as_failure(error)));
  }
}

}  // namespace

inline namespace v1 {

Answer solve_file(const std::filesystem::path& path) {
  return solve([&] { return InputFile(path); });
}

Answer solve_bytes(std::string_view file_contents) {
  return solve([&] { return InputFile::in_memory(std::string(file_contents)); });
}

}  // namespace v1
}  // namespace sudokusnap
