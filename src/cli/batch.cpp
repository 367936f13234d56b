#include "cli/batch.hpp"

#include <fmt/core.h>

#include <memory>
#include <system_error>
#include <utility>

#include "cli/chunks.hpp"
#include "cli/input_file.hpp"
#include "cli/inputs.hpp"
#include "cli/overlays.hpp"
#include "cli/records.hpp"
#include "cli/workers.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

// What is wrong with giving several pictures or puzzles, or nothing if that is fine.
std::string why_only_one(const Options& options) {
  const std::string choose = " Choose one with --pages or --index";
  if (!options.pipeline.corrections.empty())
    return "--set changes one puzzle, and there are several." + choose + ".";
  if (!options.steps_page.empty()) return "-o shows one puzzle, and there are several." + choose + ".";
  if (!is_picture_name(options.output)) return "";
  return "-o names one file, and there are several pictures or puzzles." + choose + ", or give -o a folder.";
}

class Batch {
 public:
  Batch(const Options& options, const Presentation& presentation)
      : options_(options),
        why_only_one_(why_only_one(options)),
        overlays_(options),
        printer_(options, presentation, Progress::is_wanted(options.quiet) ? count_inputs(options) : 0),
        chunk_size_(options.format == Format::line ? ChunkSize::kMostLines : ChunkSize::kMostRecords),
        workers_(options.jobs, options.pipeline) {}

  int run() {
    const std::int64_t passed_over = for_each_input(
        options_, [&](const Input& input) { add_input(input); }, [&] { workers_.release(); });
    if (only_job_) workers_.submit(std::move(only_job_));
    workers_.finish();
    return printer_.finish(passed_over);
  }

 private:
  // Shared by the deliveries of one PDF's pages.
  struct Booklet {
    int last_page = 0;
    bool is_one_page = false;
    bool has_records = false;
    std::optional<Record> no_grid;
  };

  void add_input(const Input& input) {
    try {
      if (input.failure) throw Failure(*input.failure);
      if (input.puzzle) {
        overlays_.claim(input);
        submit_puzzles(input, {{.index = 1, .givens = *input.puzzle}}, 1);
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

  void add_file(const Input& input) {
    std::error_code ignored;
    if (input.name == "-" || fs::is_other(input.name, ignored)) workers_.release();
    InputFile file(input.name);
    overlays_.claim(input);
    if (file.is_document()) return add_document(input, file.document());
    add_text(input, file);
  }

  void add_document(const Input& input, const std::shared_ptr<const Document>& document) {
    const bool is_paged = has_pages(*document);
    const std::vector<int> pages = wanted_pages(*document, options_);
    const auto booklet =
        document->is_pdf() ? std::make_shared<Booklet>(Booklet{pages.back(), pages.size() == 1}) : nullptr;
    double done = inputs_done_;
    for (const int page : pages) {
      const std::string part = is_paged ? ".p" + std::to_string(page) : "";
      const PageRequest request{input.name,
                                document,
                                page,
                                options_.all,
                                options_.index,
                                overlays_.path_for(input, part),
                                debug_dir_for(input, part)};
      done += 1.0 / static_cast<double>(pages.size());
      submit([this, request, booklet, done](Pipeline& pipeline) {
        std::vector<Record> records = read_page(pipeline, options_, request).records;
        if (records.size() > 1 && !options_.steps_page.empty()) throw UsageError(why_only_one_);
        Printout printout{.inputs_done = done};
        if (booklet && records.front().verdict.status == Status::no_grid) {
          return Delivery([=, this] { deliver_empty_page(*booklet, records.front(), printout); });
        }
        for (Record& record : records) printer_.add(printout, record);
        return Delivery([this, booklet, printout = std::move(printout)] {
          if (booklet) booklet->has_records = true;
          printer_.deliver(printout);
        });
      });
    }
  }

  // A PDF's empty pages give no record, unless all are empty: then the PDF gives one.
  void deliver_empty_page(Booklet& booklet, const Record& page, Printout printout) {
    // A page with grids that were not wanted has the more helpful message.
    if (!booklet.no_grid || page.verdict.reason != kNoGridFound) booklet.no_grid = page;
    if (page.page == booklet.last_page && !booklet.has_records) {
      Record record =
          booklet.is_one_page ? page : Record{.input = page.input, .verdict = booklet.no_grid->verdict};
      printer_.add(printout, record);
    }
    printer_.deliver(printout);
  }

  void add_text(const Input& input, InputFile& file) {
    std::vector<TextPuzzle> chunk;
    const auto flush = [&] {
      if (chunk.empty()) return;
      submit_puzzles(input, std::exchange(chunk, {}), file.share_read());
      chunk.reserve(chunk_size_.get());
    };
    PuzzleReader reader(file.bytes([&] {
      flush();
      workers_.release();
    }));
    // What is named as a picture and does not begin with a puzzle is a bad picture, and is told so.
    const bool is_named_as_picture = file.is_regular() && has_document_ending(input.name);
    std::int64_t count = 0;
    try {
      while (std::optional<TextPuzzle> puzzle = reader.next()) {
        if (count == 0 && is_named_as_picture && puzzle->error) throw Failure(*puzzle->error);
        count = puzzle->index;
        if (options_.index && count != options_.index) continue;
        chunk.push_back(*std::move(puzzle));
        if (options_.index) return flush();
        if (chunk.size() >= chunk_size_.get()) flush();
      }
    } catch (const Failure&) {
      flush();
      if (count == 0 && is_named_as_picture) return add_document(input, file.document());
      throw;
    }
    flush();
    if (options_.index) {
      throw Failure("no_such_index",
                    fmt::format("There is no puzzle {}: the list has {}.", *options_.index, count));
    }
  }

  void submit_puzzles(const Input& input, std::vector<TextPuzzle> puzzles, double share_read) {
    if (puzzles.size() > 1 && !why_only_one_.empty()) throw UsageError(why_only_one_);
    submit([this, input, puzzles = std::move(puzzles), done = inputs_done_ + share_read](Pipeline& pipeline) {
      Printout printout{.inputs_done = done};
      printout.lines.reserve(puzzles.size() * (kCells + 1));
      Record record{.input = input.name};
      chunk_size_.learn_from(puzzles.size(), [&] {
        for (const TextPuzzle& puzzle : puzzles) {
          solve_text(pipeline, options_, puzzle, record);
          if (!options_.output.empty() && record.has_grid) add_board(input, record);
          printer_.add(printout, record);
        }
      });
      return delivery_of(std::move(printout));
    });
  }

  void add_board(const Input& input, Record& record) const {
    try {
      const std::string part = input.puzzle ? "" : ".n" + std::to_string(record.index.value_or(1));
      write_board(options_, overlays_.path_for(input, part), record);
    } catch (const Failure& failure) {
      fail(record, failure);
    }
  }

  [[nodiscard]] fs::path debug_dir_for(const Input& input, const std::string& part) const {
    if (options_.debug_dir.empty()) return {};
    const bool is_alone =
        options_.files_from.empty() && options_.inputs == std::vector{input.name} && part.empty();
    return is_alone ? options_.debug_dir : options_.debug_dir / (input.within.string() + part);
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

  const Options& options_;
  const std::string why_only_one_;
  OverlayNames overlays_;
  Printer printer_;
  ChunkSize chunk_size_;
  double inputs_done_ = 0;
  Job only_job_;
  Workers workers_;  // Last, so that its threads end before what they use.
};

}  // namespace

int run_batch(const Options& options, const Presentation& presentation) {
  return Batch(options, presentation).run();
}

}  // namespace sudokusnap
