#include "cli/records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "cli/output.hpp"
#include "cli/overlays.hpp"
#include "overlay/overlay.hpp"

namespace sudokusnap {
namespace {

// Adds up the time of each stage, and writes the debug pictures.
class StageRecorder : public Observer {
 public:
  explicit StageRecorder(std::filesystem::path debug_dir = {}) : debug_dir_(std::move(debug_dir)) {}

  void stage_took(std::string_view stage, double milliseconds) override {
    const auto known = std::ranges::find(timings_, stage, &Timings::value_type::first);
    if (known == timings_.end()) {
      timings_.emplace_back(stage, milliseconds);
    } else {
      known->second += milliseconds;
    }
  }

  [[nodiscard]] bool wants_pictures() const override { return !debug_dir_.empty(); }

  void show(std::string_view name, const cv::Mat& pixels) override {
    if (!wants_pictures()) return;
    write_file_with_folders(debug_dir_ / fmt::format("{:02}-{}.png", ++shown_, name),
                            encode(pixels, Encoding::png));
  }

  [[nodiscard]] const Timings& timings() const { return timings_; }

 private:
  std::filesystem::path debug_dir_;
  Timings timings_;
  int shown_ = 0;
};

Reveal reveal_of(const Options& options) {
  return options.mistakes_only ? Reveal::mistakes_only : Reveal::solution;
}

void add_sentence(std::string& message, std::string_view sentence) {
  if (!message.empty()) message += ' ';
  message += sentence;
}

// Tells the player how they are doing, without giving away a digit.
void add_word_to_player(Record& record) {
  Verdict& verdict = record.verdict;
  if (!verdict.solution || (verdict.entries == Grid{} && verdict.givens != *verdict.solution)) return;
  const bool is_finished = count_digits(digits_of(record)) == kCells;
  if (verdict.mistakes.empty()) {
    return add_sentence(verdict.message,
                        is_finished ? "The grid is finished and correct." : "No mistakes so far.");
  }
  const std::vector<Cell> cells = mistaken_cells(verdict);
  add_sentence(verdict.message,
               fmt::format("{}{} {} wrong: {}.", is_finished ? "The grid is finished, but " : "",
                           cells.size(), cells.size() == 1 ? "entry is" : "entries are", cell_names(cells)));
}

Selection selection_for(const PageRequest& request) {
  if (request.all) return Selection::all;
  if (request.document->is_pdf()) return Selection::unfinished;
  return request.index ? Selection::all : Selection::main;
}

Verdict no_grid(const PageRequest& request, const Findings& findings) {
  const auto verdict = [](const char* reason, std::string message) {
    return Verdict{.status = Status::no_grid, .reason = reason, .message = std::move(message)};
  };
  if (request.index && !findings.puzzles.empty()) {
    return verdict("no_such_index",
                   fmt::format("There is no grid {}: found {}. Give a lower --index.", *request.index,
                               counted(std::ssize(findings.puzzles), "grid")));
  }
  if (findings.passed_over > 0) {
    return verdict("only_solutions", "Only printed solutions were found. Use --all to read them.");
  }
  return verdict(
      kNoGridFound,
      "No 9x9 Sudoku grid was found. Take the photo with the whole grid in view, sharp and evenly lit.");
}

Record record_of(Record page, const FoundPuzzle& puzzle, std::int64_t index) {
  page.index = index;
  page.verdict = puzzle.verdict;
  page.has_grid = true;
  std::ranges::transform(puzzle.mesh.corners(), page.corners.emplace().begin(), [](cv::Point2f corner) {
    return std::array{corner.x, corner.y};
  });
  add_word_to_player(page);
  return page;
}

cv::Mat draw_overlay(Picture& picture, const std::vector<FoundPuzzle>& puzzles, Reveal reveal) {
  cv::Mat pixels = picture.pixels(std::max(picture.size().width, picture.size().height)).clone();
  for (const FoundPuzzle& puzzle : puzzles) draw_verdict(pixels, puzzle.mesh, puzzle.verdict, reveal);
  return pixels;
}

// Fills `reading` as it goes, so that what was read survives a failed write.
void read_puzzles(Pipeline& pipeline, const Options& options, const PageRequest& request, Observer& observer,
                  PageReading& reading) {
  std::vector<Record>& records = reading.records;
  const auto picture = timed(observer, "open", [&] { return request.document->page(request.page); });
  Record page = records.front();
  page.size = {picture->size().width, picture->size().height};
  const Selection selection = selection_for(request);
  Findings findings = pipeline.read(*picture, selection, observer);
  std::vector<FoundPuzzle>& puzzles = findings.puzzles;
  const std::int64_t index = request.index.value_or(1);
  if (std::ssize(puzzles) < index) {
    page.verdict = no_grid(request, findings);
    records = {page};
    return;
  }
  if (request.index) puzzles = {puzzles[index - 1]};
  if (puzzles.size() > 1 && !options.pipeline.corrections.empty()) {
    throw Failure("several_puzzles",
                  "--set changes one puzzle, and this page has several. Choose one with --index.");
  }

  records.clear();
  for (const FoundPuzzle& puzzle : puzzles) {
    records.push_back(record_of(page, puzzle, puzzle.place));
    reading.meshes.push_back(puzzle.mesh);
  }
  if (selection == Selection::main && findings.passed_over > 0) {
    add_sentence(records.front().verdict.message,
                 fmt::format("The picture has {}: use --all for every one, or --index to choose.",
                             counted(findings.passed_over, "more grid")));
  }
  if (request.overlay.empty()) return;
  const cv::Mat drawn =
      timed(observer, "overlay", [&] { return draw_overlay(*picture, puzzles, reveal_of(options)); });
  timed(observer, "write", [&] { write_overlay(options, request.overlay, drawn); });
  for (Record& record : records) record.output = request.overlay;
}

Verdict solve_timed(Pipeline& pipeline, const Grid& givens, std::optional<Timings>& timings) {
  StageRecorder recorder;
  Verdict verdict = timed(recorder, "solve", [&] { return pipeline.solve(givens); });
  timings = recorder.timings();
  return verdict;
}

}  // namespace

bool has_pages(const Document& document) {
  return document.is_pdf() || document.page_count() > 1;
}

std::vector<int> wanted_pages(const Document& document, const Options& options) {
  std::vector<int> pages;
  for (int page = 1; page <= document.page_count(); ++page) {
    if (!has_pages(document) || options.pages.contains(page)) pages.push_back(page);
  }
  if (pages.empty())
    throw Failure("no_such_page",
                  "--pages names none of its " + counted(document.page_count(), "page") + ".");
  return pages;
}

PageReading read_page(Pipeline& pipeline, const Options& options, const PageRequest& request) {
  PageReading reading{.records = {{.input = request.input}}};
  std::vector<Record>& records = reading.records;
  if (has_pages(*request.document)) records.front().page = request.page;
  StageRecorder recorder(request.debug_dir);
  try {
    read_puzzles(pipeline, options, request, recorder, reading);
  } catch (const std::exception& error) {
    for (Record& record : records) fail(record, as_failure(error));
  }
  if (options.timings) {
    for (Record& record : records) record.timings = recorder.timings();
  }
  return reading;
}

void solve_text(Pipeline& pipeline, const Options& options, const TextPuzzle& puzzle, Record& record) {
  record.line = puzzle.line == 0 ? std::nullopt : std::optional(puzzle.line);
  record.index = puzzle.index;
  record.output.clear();
  record.timings.reset();
  try {
    if (puzzle.error) throw Failure(*puzzle.error);
    record.verdict = options.timings ? solve_timed(pipeline, puzzle.givens, record.timings)
                                     : pipeline.solve(puzzle.givens);
    record.has_grid = true;
    add_word_to_player(record);
  } catch (const std::exception& error) {
    record.verdict = {};
    record.has_grid = false;
    fail(record, as_failure(error));
  }
}

void write_board(const Options& options, const std::filesystem::path& path, Record& record) {
  try {
    write_overlay(options, path, draw_board(record.verdict, reveal_of(options)));
    record.output = path;
  } catch (const std::exception& error) {
    fail(record, as_failure(error));
  }
}

Failure as_failure(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const Failure*>(&error)) return *failure;
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
    return {"out_of_memory", "There is not enough memory. Try fewer --jobs or a smaller picture."};
  }
  return {"internal", std::string("This input could not be handled: ") + error.what()};
}

}  // namespace sudokusnap
