#include "batch/batch.hpp"

#include <algorithm>
#include <utility>

#include "batch/chunks.hpp"
#include "batch/frames.hpp"
#include "batch/inputs.hpp"
#include "batch/overlays.hpp"
#include "batch/printer.hpp"
#include "batch/workers.hpp"
#include "booklet/pdf_writer.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

std::size_t record_bytes(Format format) {
  if (format == Format::line) return ChunkSize::kLineBytes;
  return format == Format::text ? ChunkSize::kRowBytes : ChunkSize::kRecordBytes;
}

// What is wrong with giving several pictures or puzzles, or nothing if that is fine.
std::string why_only_one(const BatchOptions& options) {
  const std::string choose = " Choose one with --pages or --index";
  if (!options.pipeline.corrections.empty())
    return "--set changes one puzzle, and there are several." + choose + ".";
  if (!options.steps_page.empty()) return "-o shows one puzzle, and there are several." + choose + ".";
  if (!encoding_of(options.output)) return "";
  return "-o names one file, and there are several pictures or puzzles." + choose + ", or give -o a folder.";
}

struct PageJob {
  PageRequest request;
  fs::path overlay_path;  // Empty without -o.
};

class Batch {
 public:
  Batch(const BatchOptions& options, const Presentation& presentation, Console& console)
      : options_(options),
        console_(console),
        why_only_one_(why_only_one(options)),
        overlays_(options, console),
        printer_(options, presentation, console),
        chunk_size_(record_bytes(options.format)),
        workers_(options.jobs, options.pipeline) {}

  Tally run() {
    if (!options_.pdf.empty()) {
      std::ranges::for_each(options_.inputs, [&](const std::string& name) { refuse_to_replace(name); });
      booklet_.emplace();
    }
    if (console_.shows_progress()) console_.start_progress(static_cast<double>(count_inputs(options_)));
    const std::int64_t passed_over = for_each_input(
        options_, [&](const NamedInput& input) { add_input(input); }, [&] { workers_.release(); });
    if (only_job_) workers_.submit(std::move(only_job_));
    workers_.finish();
    const Tally tally = printer_.finish(passed_over);
    if (booklet_) save(*booklet_);
    return tally;
  }

 private:
  void refuse_to_replace(const std::string& input) const {
    const std::optional<FileIdentity> there = options_.pdf.empty() ? std::nullopt : identity_of(options_.pdf);
    if (there && there == identity_of(input == "-" ? "/dev/stdin" : input))
      throw UsageError("--pdf would replace the input " + printable(input) + ". Choose another name.");
  }

  void save(PdfWriter& booklet) {
    const std::string name = printable(options_.pdf.string());
    if (booklet.page_count() == 0)
      return console_.log(LogLevel::error, name + " is not written: no grid was read.");
    console_.write_file(options_.pdf, booklet.bytes(), WriteMode::replace);
    console_.log(LogLevel::note, "Wrote " + name + ", " + counted(booklet.page_count(), "page"));
  }

  void add_input(const NamedInput& input) {
    try {
      if (input.failure) throw Failure(*input.failure);
      if (input.puzzle) {
        overlays_.claim(input);
        submit_puzzles(input, {*input.puzzle}, 1);
      } else if (options_.frames) {
        add_frames(input);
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

  void add_frames(const NamedInput& input) {
    InputFile file = InputFile::named(input.name);
    FrameReader frames(file.bytes([&] { workers_.release(); }));
    bool has_any = false;
    for (std::int64_t number = 1; std::optional<std::string> bytes = frames.next(); ++number) {
      if (!options_.pipeline.pages.contains(number)) continue;
      has_any = true;
      InputFile frame = InputFile::in_memory(std::exchange(*bytes, {}));
      const PageJob job = job_for(input, open_document(frame), 1, ".p" + std::to_string(number));
      submit([this, job, number](Pipeline& pipeline) {
        Printout printout;
        for (Record& record : read(pipeline, job, printout)) {
          record.page = number;
          printer_.add(printout, record);
        }
        return delivery_of(std::move(printout));
      });
    }
    if (!has_any) throw Failure("no_such_page", "--pages names none of its frames.");
  }

  void add_file(const NamedInput& input) {
    refuse_to_replace(input.name);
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
      const std::string part = has_pages(*document) ? ".p" + std::to_string(page) : "";
      submit([this, job = job_for(input, document, page, part), empty_pages,
              done](Pipeline& pipeline) -> Delivery {
        Printout printout{.inputs_done = done};
        std::vector<Record> records = read(pipeline, job, printout);
        for (Record& record : records) {
          if (!empty_pages->holds_back(record)) printer_.add(printout, record);
        }
        return [this, empty_pages, first = records.front(), printout = std::move(printout)]() mutable {
          if (std::optional<Record> record = empty_pages->after(first)) printer_.add(printout, *record);
          deliver(printout);
        };
      });
    }
  }

  [[nodiscard]] bool draws_overlays() const { return !options_.output.empty() || !options_.pdf.empty(); }

  [[nodiscard]] fs::path overlay_path(const NamedInput& input, std::string_view part) const {
    return options_.output.empty() ? fs::path() : overlays_.path_for(input, part);
  }

  // Returns the record's `output`.
  std::string save_overlay(const cv::Mat& overlay, const fs::path& path, Printout& printout) const {
    if (!path.empty()) overlays_.write(path, overlay);
    if (!options_.pdf.empty()) printout.pages.push_back(encode(overlay, Encoding::jpeg));
    return path;
  }

  std::vector<Record> read(Pipeline& pipeline, PageJob job, Printout& printout) const {
    if (draws_overlays()) {
      job.request.save_overlay = [&](const cv::Mat& overlay) {
        return save_overlay(overlay, job.overlay_path, printout);
      };
    }
    std::vector<Record> records = pipeline.read_page(job.request).records;
    if (records.size() > 1 && !options_.steps_page.empty()) throw UsageError(why_only_one_);
    return records;
  }

  // `part` tells one input's overlays and debug pictures apart, as ".p3" does.
  [[nodiscard]] PageJob job_for(const NamedInput& input, const std::shared_ptr<const Document>& document,
                                int page, const std::string& part) const {
    PageRequest request{input.name, document, page, options_.pipeline.all, options_.pipeline.index};
    if (!options_.debug_dir.empty()) {
      const bool is_alone =
          options_.files_from.empty() && options_.inputs == std::vector{input.name} && part.empty();
      save_debug_pictures(request,
                          is_alone ? options_.debug_dir : options_.debug_dir / (input.within.string() + part),
                          console_);
    }
    return {std::move(request), overlay_path(input, part)};
  }

  void submit_puzzles(const NamedInput& input, std::vector<TextPuzzle> puzzles, double share_read) {
    if (puzzles.size() > 1 && !why_only_one_.empty()) throw UsageError(why_only_one_);
    submit([this, input, puzzles = std::move(puzzles), done = inputs_done_ + share_read](Pipeline& pipeline) {
      Printout printout{.inputs_done = done};
      // A buffer that grows makes the heap swell and shrink.
      printout.lines.reserve(puzzles.size() * record_bytes(options_.format));
      Record record{.input = input.name};
      chunk_size_.learn_from(puzzles.size(), [&] {
        for (const TextPuzzle& puzzle : puzzles) {
          pipeline.solve_text(puzzle, record);
          if (draws_overlays() && record.has_grid) add_board(input, record, printout);
          printer_.add(printout, record);
        }
      });
      return delivery_of(std::move(printout));
    });
  }

  void add_board(const NamedInput& input, Record& record, Printout& printout) const {
    try {
      const std::string part = input.puzzle ? "" : ".n" + std::to_string(record.index.value_or(1));
      const fs::path path = overlay_path(input, part);
      record.output = save_overlay(draw_overlay(record.verdict, options_.pipeline.overlay), path, printout);
    } catch (const UsageError&) {
      throw;
    } catch (const std::exception& error) {
      fail(record, as_failure(error));
    }
  }

  Delivery delivery_of(Printout printout) {
    return [this, printout = std::move(printout)] { deliver(printout); };
  }

  void deliver(const Printout& printout) {
    for (const std::string& page : printout.pages) {
      if (booklet_) booklet_->add_picture_page(page);
    }
    printer_.deliver(printout);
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
  std::optional<PdfWriter> booklet_;
  double inputs_done_ = 0;
  Job only_job_;
  Workers workers_;  // Last, so that its threads end before what they use.
};

}  // namespace

Tally run_batch(const BatchOptions& options, const Presentation& presentation, Console& console) {
  return Batch(options, presentation, console).run();
}

}  // namespace sudokusnap
