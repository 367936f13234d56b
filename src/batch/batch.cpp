#include "batch/batch.hpp"

#include <utility>

#include "batch/chunks.hpp"
#include "batch/inputs.hpp"
#include "batch/overlays.hpp"
#include "batch/printer.hpp"
#include "batch/workers.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

// What is wrong with giving several pictures or puzzles, or nothing if that is fine.
std::string why_only_one(const BatchOptions& options) {
  const std::string choose = " Choose one with --pages or --index";
  if (!options.pipeline.corrections.empty())
    return "--set changes one puzzle, and there are several." + choose + ".";
  if (!options.steps_page.empty()) return "-o shows one puzzle, and there are several." + choose + ".";
  if (!encoding_of(options.output)) return "";
  return "-o names one file, and there are several pictures or puzzles." + choose + ", or give -o a folder.";
}

class Batch {
 public:
  Batch(const BatchOptions& options, const Presentation& presentation, Console& console)
      : options_(options),
        console_(console),
        why_only_one_(why_only_one(options)),
        overlays_(options, console),
        printer_(options, presentation, console),
        chunk_size_(options.format == Format::line ? ChunkSize::kMostLines : ChunkSize::kMostRecords),
        workers_(options.jobs, options.pipeline) {}

  Tally run() {
    if (console_.shows_progress()) console_.start_progress(static_cast<double>(count_inputs(options_)));
    const std::int64_t passed_over = for_each_input(
        options_, [&](const NamedInput& input) { add_input(input); }, [&] { workers_.release(); });
    if (only_job_) workers_.submit(std::move(only_job_));
    workers_.finish();
    return printer_.finish(passed_over);
  }

 private:
  void add_input(const NamedInput& input) {
    try {
      if (input.failure) throw Failure(*input.failure);
      if (input.puzzle) {
        overlays_.claim(input);
        submit_puzzles(input, {*input.puzzle}, 1);
      } else {
        add_file(input);
      }
    } catch (const UsageError&) {
      throw;
    } catch (const std::exception& error) {
      submit([this, input, failure = as_failure(error), done = inputs_done_ + 1](Pipeline&) {
        Record record = error_record(input.name, failure);
        Printout printout{.inputs_done = done};
        printer_.add(printout, record);
        return delivery_of(std::move(printout));
      });
    }
    ++inputs_done_;
  }

  void add_file(const NamedInput& input) {
    if (input.name == "-" || is_stream(input.name)) workers_.release();
    InputFile file = InputFile::named(input.name);
    overlays_.claim(input);
    std::vector<TextPuzzle> chunk;
    const auto flush = [&] {
      if (chunk.empty()) return;
      submit_puzzles(input, std::exchange(chunk, {}), file.share_read());
      chunk.reserve(chunk_size_.get());
    };
    const InputVisitor visitor{.on_document = [&](const auto& document) { add_document(input, document); },
                               .on_puzzle =
                                   [&](TextPuzzle&& puzzle) {
                                     chunk.push_back(std::move(puzzle));
                                     if (chunk.size() >= chunk_size_.get()) flush();
                                   },
                               .before_waiting =
                                   [&] {
                                     flush();
                                     workers_.release();
                                   }};
    try {
      split_input(file, input.name, options_.pipeline, visitor);
    } catch (const Failure&) {
      flush();
      throw;
    }
    flush();
  }

  void add_document(const NamedInput& input, const std::shared_ptr<const Document>& document) {
    const std::vector<int> pages = wanted_pages(*document, options_.pipeline);
    const auto empty_pages = std::make_shared<EmptyPages>(*document, pages);
    double done = inputs_done_;
    for (const int page : pages) {
      done += 1.0 / static_cast<double>(pages.size());
      submit([this, request = request_for(input, document, page), empty_pages,
              done](Pipeline& pipeline) -> Delivery {
        std::vector<Record> records = pipeline.read_page(request).records;
        if (records.size() > 1 && !options_.steps_page.empty()) throw UsageError(why_only_one_);
        Printout printout{.inputs_done = done};
        for (Record& record : records) {
          if (!empty_pages->holds_back(record)) printer_.add(printout, record);
        }
        return [this, empty_pages, first = records.front(), printout = std::move(printout)]() mutable {
          if (std::optional<Record> record = empty_pages->after(first)) printer_.add(printout, *record);
          printer_.deliver(printout);
        };
      });
    }
  }

  [[nodiscard]] PageRequest request_for(const NamedInput& input,
                                        const std::shared_ptr<const Document>& document, int page) const {
    const std::string part = has_pages(*document) ? ".p" + std::to_string(page) : "";
    PageRequest request{input.name, document, page, options_.pipeline.all, options_.pipeline.index};
    if (!options_.output.empty()) {
      request.save_overlay = [this, path = overlays_.path_for(input, part)](const cv::Mat& overlay) {
        overlays_.write(path, overlay);
        return path;
      };
    }
    if (!options_.debug_dir.empty()) {
      const bool is_alone =
          options_.files_from.empty() && options_.inputs == std::vector{input.name} && part.empty();
      save_debug_pictures(request,
                          is_alone ? options_.debug_dir : options_.debug_dir / (input.within.string() + part),
                          console_);
    }
    return request;
  }

  void submit_puzzles(const NamedInput& input, std::vector<TextPuzzle> puzzles, double share_read) {
    if (puzzles.size() > 1 && !why_only_one_.empty()) throw UsageError(why_only_one_);
    submit([this, input, puzzles = std::move(puzzles), done = inputs_done_ + share_read](Pipeline& pipeline) {
      Printout printout{.inputs_done = done};
      printout.lines.reserve(puzzles.size() * (kClassicCells + 1));
      Record record{.input = input.name};
      chunk_size_.learn_from(puzzles.size(), [&] {
        for (const TextPuzzle& puzzle : puzzles) {
          pipeline.solve_text(puzzle, record);
          if (!options_.output.empty() && record.has_grid) add_board(input, record);
          printer_.add(printout, record);
        }
      });
      return delivery_of(std::move(printout));
    });
  }

  void add_board(const NamedInput& input, Record& record) const {
    try {
      const std::string part = input.puzzle ? "" : ".n" + std::to_string(record.index.value_or(1));
      const fs::path path = overlays_.path_for(input, part);
      overlays_.write(path, draw_overlay(record.verdict, options_.pipeline.overlay));
      record.output = path;
    } catch (const UsageError&) {
      throw;
    } catch (const std::exception& error) {
      fail(record, as_failure(error));
    }
  }

  Delivery delivery_of(Printout printout) {
    return [this, printout = std::move(printout)] { printer_.deliver(printout); };
  }

  // Where only one puzzle makes sense, nothing is done until it is known that there is no second.
  void submit(Job job) {
    if (why_only_one_.empty()) return workers_.submit(std::move(job));
    if (only_job_) throw UsageError(why_only_one_);
    only_job_ = std::move(job);
  }

  const BatchOptions& options_;
  Console& console_;
  const std::string why_only_one_;
  OverlayFiles overlays_;
  Printer printer_;
  ChunkSize chunk_size_;
  double inputs_done_ = 0;
  Job only_job_;
  Workers workers_;  // Last, so that its threads end before what they use.
};

}  // namespace

Tally run_batch(const BatchOptions& options, const Presentation& presentation, Console& console) {
  return Batch(options, presentation, console).run();
}

}  // namespace sudokusnap
