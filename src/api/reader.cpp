// The one loop over an input's pages, frames or puzzles, each of which becomes a job for the workers.
#include "api/frames.hpp"
#include "api/state.hpp"
#include "api/workers.hpp"
#include "files/output_file.hpp"
#include "generator/generator.hpp"

namespace sudokusnap {

struct Reader::State {
  const Options::State options;
  ChunkSize chunk_size;
  Workers workers{options.jobs, options};  // Last, so that its threads end before what they use.
};

namespace {

// One input on its way to its handler. Its jobs keep it alive.
class Submission : public std::enable_shared_from_this<Submission> {
 public:
  Submission(Reader::State& reader, std::shared_ptr<const Input::State> input, Reader::Handler handler)
      : reader_(reader), options_(reader.options), input_(std::move(input)), handler_(std::move(handler)) {}

  void run() {
    try {
      std::visit([this](const auto& source) { add(source); }, input_->source);
    } catch (const UsageError&) {
      throw;
    } catch (const std::exception& error) {
      reader_.workers.submit([this, alive = shared_from_this(), failure = as_failure(error)](Pipeline&) {
        return hand_over({result_of(error_record(input_->name, failure))}, 1);
      });
    }
  }

 private:
  [[noreturn]] static void add(const Failure& failure) { throw failure; }
  void add(const TextPuzzle& puzzle) { add_puzzles({puzzle}, 1); }
  void add(const cv::Mat& pixels) { add_document(document_of(pixels)); }
  void add(const Input::State::Bytes& bytes) { add_file(InputFile::in_memory(bytes)); }

  void add(Input::State::StandardInput) {
    reader_.workers.release();
    add_file(InputFile::named("-"));
  }

  void add(const std::filesystem::path& path) {
    if (is_stream(path)) reader_.workers.release();
    add_file(InputFile(path));
  }

  void add(const Input::State::Series& series) {
    Recipe recipe = recipe_for(options_.variant.value_or(Variant{}), options_.side.value_or(kClassicSide),
                               series.difficulty, series.technique);
    recipe.checkpoint = [this] {
      if (reader_.workers.has_failed() || (options_.is_cancelled && options_.is_cancelled()))
        throw cancellation();
    };
    for (std::uint64_t first = 0, end = 0; first < series.count; first = end) {
      end = first + std::min<std::uint64_t>(reader_.chunk_size.get(), series.count - first);
      const double share = static_cast<double>(end) / static_cast<double>(series.count);
      add_chunk(end - first, share, [=, this](Pipeline&, std::size_t at, Result::Listed&) {
        try {
          return Record{.input = input_->name,
                        .index = static_cast<std::int64_t>(first + at + 1),
                        .verdict = new_puzzle(series.seed, first + at, recipe),
                        .has_grid = true};
        } catch (const Failure& cancelled) {
          return error_record(input_->name, cancelled);
        }
      });
    }
  }

  void add_file(InputFile file) {
    if (input_->is_frames) return add_frames(file);
    const bool is_text = input_->is_data_set || (!input_->one_page && !looks_like_document(file.head()));
    if (!is_text || !add_text(file)) add_document(open_document(file));
  }

  // False for what is named as a picture and does not begin with a puzzle: that is a bad picture.
  bool add_text(InputFile& file) {
    const bool is_named_as_picture = file.is_regular() && has_document_ending(input_->name);
    std::vector<TextPuzzle> chunk;
    const auto flush = [&] {
      if (!chunk.empty()) add_puzzles(std::exchange(chunk, {}), file.share_read());
      chunk.reserve(reader_.chunk_size.get());
    };
    PuzzleReader reader(file.bytes([&] {
      flush();
      reader_.workers.release();
    }));
    std::int64_t count = 0;
    try {
      while (std::optional<TextPuzzle> puzzle = reader.next()) {
        if (count == 0 && is_named_as_picture && puzzle->error) return false;
        if (count == 0 && input_->is_data_set && !puzzle->error && !puzzle->solution &&
            !puzzle->solution_error)
          throw Failure("no_solutions",
                        "There is nothing to check: the first puzzle comes without a solution.");
        count = puzzle->index;
        if (options_.index.value_or(count) == count) chunk.push_back(*std::move(puzzle));
        if (options_.index == count) break;
        if (chunk.size() >= reader_.chunk_size.get()) flush();
      }
    } catch (const Failure&) {
      if (count == 0 && is_named_as_picture) return false;
      flush();
      throw;
    }
    flush();
    if (options_.index <= count) return true;
    throw Failure("no_such_index", "There is no puzzle " + std::to_string(options_.index.value_or(0)) +
                                       ": the list has " + std::to_string(count) + ".");
  }

  void add_puzzles(std::vector<TextPuzzle> puzzles, double share) {
    const std::size_t count = puzzles.size();
    add_chunk(
        count, share,
        [this, puzzles = std::move(puzzles)](Pipeline& pipeline, std::size_t at, Result::Listed& listed) {
          const TextPuzzle& puzzle = puzzles[at];
          if (input_->is_data_set && puzzle.solution)
            append_grid(listed.solution, *puzzle.solution, puzzle.rules);
          if (input_->is_data_set && puzzle.solution_error) listed.problem = puzzle.solution_error->what();
          return pipeline.solve_text(input_->name, puzzle);
        });
  }

  // `make(pipeline, place, listed)` gives each of `count` records.
  template <typename Make>
  void add_chunk(std::size_t count, double share, Make make) {
    submit([this, alive = shared_from_this(), count, share, make = std::move(make)](Pipeline& pipeline) {
      return reader_.chunk_size.learn_from(count, [&] {
        std::vector<Result> results;
        results.reserve(count);
        // One block for all, since allocating each would add a tenth to the time of a long list.
        const auto states = std::make_shared<std::vector<Result::State>>();
        states->reserve(count);
        for (std::size_t at = 0; at < count; ++at) {
          Result::State& state =
              states->emplace_back([&](Result::Listed& listed) { return make(pipeline, at, listed); });
          results.push_back(Result::State::make({states, &state}, options_));
        }
        return hand_over(std::move(results), share);
      });
    });
  }

  void add_frames(InputFile& file) {
    const ByteSource stream = file.bytes([&] { reader_.workers.release(); });
    bool has_any = false;
    for (std::int64_t number = 1; std::optional<std::string> bytes = read_frame(stream, number); ++number) {
      if (!options_.pages.contains(number)) continue;
      has_any = true;
      InputFile frame = InputFile::in_memory(std::exchange(*bytes, {}));
      add_page(open_document(frame), 1, number, 0);
    }
    if (!has_any) throw Failure("no_such_page", "It has none of the frames asked for.", {{"pages"}});
  }

  void add_document(const std::shared_ptr<const Document>& document) {
    const bool has_pages = document->is_pdf() || document->page_count() > 1;
    const std::optional<std::int64_t> only = input_->one_page ? input_->one_page->page : std::nullopt;
    std::vector<int> pages;
    for (int page = 1; page <= document->page_count(); ++page) {
      if (only ? page == only : !has_pages || options_.pages.contains(page)) pages.push_back(page);
    }
    if (pages.empty()) {
      throw Failure("no_such_page", "It has only " + counted(document->page_count(), "page") + ".",
                    only ? std::vector<Remedy>() : std::vector<Remedy>{{"pages"}});
    }
    if (input_->one_page) pages.erase(pages.begin() + 1, pages.end());
    skips_empty_pages_ = document->is_pdf() && pages.size() > 1;
    for (std::size_t at = 0; at < pages.size(); ++at) {
      add_page(document, pages[at], has_pages ? std::optional<std::int64_t>(pages[at]) : std::nullopt,
               static_cast<double>(at + 1) / static_cast<double>(pages.size()));
    }
  }

  // `shown` is the record's page.
  void add_page(const std::shared_ptr<const Document>& document, int number,
                std::optional<std::int64_t> shown, double share) {
    submit([=, this, alive = shared_from_this()](Pipeline& pipeline) -> Delivery {
      std::vector<Result> results = read_page(pipeline, document, number, shown);
      const Verdict& first = Result::State::of(results.front()).record.verdict;
      if (skips_empty_pages_ && first.status == Status::no_grid)
        return [this, alive, first, share] { pass_empty_page(first, share); };
      has_results_ = true;
      return hand_over(std::move(results), share);
    });
  }

  std::vector<Result> read_page(Pipeline& pipeline, const std::shared_ptr<const Document>& document,
                                int number, std::optional<std::int64_t> shown) const {
    const auto page = std::make_shared<ResultPage>();
    page->document = document;
    page->number = number;
    PageRequest request{input_->name, document, number, options_.all, options_.index, options_.is_cancelled};
    if (const auto& one = input_->one_page) {
      request.all = request.all || one->all;
      if (one->index) request.index = one->index;
    }
    if (options_.overlays) request.keep_picture = [&](auto picture) { page->decoded = std::move(picture); };
    if (input_->debug_pictures) {
      request.save_debug_picture = [&](const std::string& name, const cv::Mat& picture) {
        input_->debug_pictures(shown, name, encode(picture, Encoding::png));
      };
    }
    auto [records, meshes] = pipeline.read_page(request);
    std::vector<Result> results;
    for (std::size_t at = 0; at < records.size(); ++at) {
      records[at].page = shown;
      const auto state = std::make_shared<Result::State>(std::move(records[at]));
      state->page = page;
      if (at < meshes.size()) state->mesh = meshes[at];
      results.push_back(Result::State::make(state, options_));
    }
    return results;
  }

  // A PDF's empty pages give no result, unless all are empty: then the PDF gives one.
  void pass_empty_page(const Verdict& verdict, double share) {
    // A page with grids that were not wanted has the more helpful message.
    if (no_grid_.reason.empty() || verdict.reason != kNoGridFound) no_grid_ = verdict;
    std::vector<Result> results;
    if (share == 1 && !has_results_)
      results.push_back(result_of({.input = input_->name, .verdict = no_grid_}));
    hand_over(std::move(results), share)();
  }

  [[nodiscard]] Result result_of(Record record) const {
    return Result::State::make(std::make_shared<Result::State>(std::move(record)), options_);
  }

  Reader::Delivery hand_over(std::vector<Result> results, double share) {
    // The delivery may refer to what the handler holds.
    return [alive = shared_from_this(), delivery = handler_(results, share)] {
      if (delivery) delivery();
    };
  }

  void submit(Job job) {
    if (options_.is_cancelled && options_.is_cancelled()) throw cancellation();
    reader_.workers.submit(std::move(job));
    if (reader_.workers.has_failed()) throw cancellation();
  }

  Reader::State& reader_;
  const Options::State& options_;
  std::shared_ptr<const Input::State> input_;
  Reader::Handler handler_;
  bool skips_empty_pages_ = false;
  std::atomic<bool> has_results_ = false;
  Verdict no_grid_;  // Only deliveries touch it.
};

}  // namespace

inline namespace v1 {

Reader::Reader(const Options& options) : state_(new State{*options.state_}) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

std::vector<Result> Reader::read(const Input& input) {
  std::vector<Result> all;
  submit(input, [&](std::vector<Result>& results, double /*share*/) {
    return [&all, results] { all.insert(all.end(), results.begin(), results.end()); };
  });
  finish();
  return all;
}

void Reader::submit(const Input& input, Handler handler) {
  std::make_shared<Submission>(*state_, input.state_, std::move(handler))->run();
  if (state_->workers.has_failed()) finish();
}

void Reader::flush() {
  state_->workers.release();
}

void Reader::finish() {
  state_->workers.finish();
}

}  // namespace v1
}  // namespace sudokusnap
