#include "state.hpp"

namespace sudokusnap {
inline namespace v1 {

struct Reader::State {
  PipelineOptions options;
  Pipeline pipeline{options};
};

Reader::Reader(const Options& options) : state_(new State{*options.state_}) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

std::vector<Result> Reader::read(const Input& input) {
  const PipelineOptions& options = state_->options;
  const auto& source = input.state_->source;
  const auto* path = std::get_if<std::filesystem::path>(&source);
  const std::string name = path != nullptr ? path->string() : "-";

  std::vector<Result> results;
  const auto add = [&](Result::State state) {
    results.push_back(Result(std::make_shared<const Result::State>(std::move(state))));
  };
  const auto on_document = [&](const std::shared_ptr<const Document>& document) {
    const std::vector<int> pages = wanted_pages(*document, options);
    EmptyPages empty_pages(*document, pages);
    for (const int page : pages) {
      const auto [records, meshes] =
          state_->pipeline.read_page({name, document, page, options.all, options.index});
      for (std::size_t i = 0; i < records.size() && !empty_pages.holds_back(records[i]); ++i) {
        add(i < meshes.size() ? Result::State{records[i], document, meshes[i]}
                              : Result::State{records[i], {}, Mesh()});
      }
      if (std::optional<Record> record = empty_pages.after(records.front()))
        add({*std::move(record), {}, Mesh()});
    }
  };
  const auto on_puzzle = [&](const TextPuzzle& puzzle) {
    Record record{.input = name};
    state_->pipeline.solve_text(puzzle, record);
    add({std::move(record), {}, Mesh()});
  };

  try {
    if (const auto* pixels = std::get_if<cv::Mat>(&source)) {
      on_document(document_of(*pixels));
    } else {
      InputFile file =
          path != nullptr ? InputFile(*path) : InputFile::in_memory(std::get<Input::State::Bytes>(source));
      split_input(file, name, options, {on_document, on_puzzle});
    }
  } catch (const std::exception& error) {
    add({error_record(name, as_failure(error)), {}, Mesh()});
  }
  return results;
}

}  // namespace v1
}  // namespace sudokusnap
