#include "api/grades.hpp"
#include "api/state.hpp"

namespace sudokusnap {
namespace {

// Solutions are listed in the record, at 84 bytes each.
constexpr int kMostSolutions = 10'000'000;
// Each worker holds its own models, so a mistyped number must not take all memory.
constexpr int kMostJobs = 1024;

int within(const std::string& option, int number, int least, int most) {
  if (number >= least && number <= most) return number;
  throw UsageError(option + ": give a number from " + std::to_string(least) + " to " + std::to_string(most) +
                   ".");
}

}  // namespace

inline namespace v1 {

Options::Options() : state_(std::make_unique<State>()) {}

Options::Options(const Options& other) : state_(std::make_unique<State>(*other.state_)) {}

Options& Options::operator=(const Options& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

Options::~Options() = default;

Options& Options::all(bool every_grid) {
  state_->all = every_grid;
  return *this;
}

Options& Options::unfinished(bool every_unfinished_puzzle) {
  state_->unfinished = every_unfinished_puzzle;
  return *this;
}

Options& Options::pages(std::string_view ranges) {
  state_->pages = PageRanges(ranges);
  return *this;
}

Options& Options::index(std::int64_t from_one) {
  if (from_one < 1) throw UsageError("index: give a number from 1.");
  state_->index = from_one;
  return *this;
}

Options& Options::variant(std::string_view name) {
  state_->variant = parse_variant(name);
  if (state_->variant || name == "auto") return *this;
  throw UsageError(
      "variant: give auto, classic, samurai, or any of jigsaw, killer, diagonal and windoku joined by +.");
}

Options& Options::side(int cells) {
  state_->side = within("side", cells, kSmallestSide, kLargestSide);
  return *this;
}

Options& Options::finder(std::string_view name) {
  using enum FinderChoice;
  state_->finder =
      choose<FinderChoice>("finder", name, {{"auto", automatic}, {"contour", contour}, {"network", network}});
  return *this;
}

Options& Options::ocr(std::string_view name) {
  using enum OcrChoice;
  state_->ocr = choose<OcrChoice>("ocr", name, {{"auto", automatic}, {"tesseract", tesseract}, {"cnn", cnn}});
  return *this;
}

Options& Options::solver(std::string_view name) {
  using enum SolverChoice;
  state_->solver = choose<SolverChoice>("solver", name, {{"fast", fast}, {"mrv", mrv}, {"neural", neural}});
  return *this;
}

Options& Options::max_solutions(int count) {
  state_->max_solutions = within("max_solutions", count, 2, kMostSolutions);
  return *this;
}

Options& Options::repair(bool wanted) {
  state_->repair = wanted;
  return *this;
}

Options& Options::set(std::string_view correction) {
  state_->corrections.emplace_back(correction);
  return *this;
}

Options& Options::rule(std::string_view text) {
  state_->add_rule(text);
  return *this;
}

Options& Options::timings(bool wanted) {
  state_->timings = wanted;
  return *this;
}

Options& Options::ocr_model(const std::filesystem::path& file) {
  state_->ocr_model = file;
  return *this;
}

Options& Options::tesseract_model(const std::filesystem::path& file) {
  state_->tesseract_model = file;
  return *this;
}

Options& Options::solver_model(const std::filesystem::path& file) {
  state_->solver_model = file;
  return *this;
}

Options& Options::mistakes_only(bool wanted) {
  state_->style.mistakes_only = wanted;
  return *this;
}

Options& Options::jobs(int count) {
  state_->jobs = within("jobs", count, 1, kMostJobs);
  return *this;
}

Options& Options::explain(bool wanted) {
  state_->explain = wanted;
  return *this;
}

Options& Options::reveal(std::string_view stage) {
  state_->style.hint = hint_stage(stage);
  return *this;
}

Options& Options::overlays(bool wanted) {
  state_->overlays = wanted;
  return *this;
}

Options& Options::revisable(bool wanted) {
  state_->revisable = wanted;
  return *this;
}

Options& Options::cancel_when(std::function<bool()> is_cancelled) {
  state_->is_cancelled = std::move(is_cancelled);
  return *this;
}

bool Options::includes_page(std::int64_t page) const {
  return state_->pages.contains(page);
}

}  // namespace v1
}  // namespace sudokusnap
