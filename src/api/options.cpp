#include "state.hpp"

namespace sudokusnap {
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
  state_->variant = choose_variant(name);
  return *this;
}

Options& Options::side(int cells) {
  if (cells < kSmallestSide || cells > kLargestSide) throw UsageError("side: give a number from 4 to 16.");
  state_->side = cells;
  return *this;
}

Options& Options::finder(std::string_view name) {
  state_->finder = choose("finder", name, finder_choices());
  return *this;
}

Options& Options::ocr(std::string_view name) {
  state_->ocr = choose("ocr", name, ocr_choices());
  return *this;
}

Options& Options::solver(std::string_view name) {
  state_->solver = choose("solver", name, solver_choices());
  return *this;
}

Options& Options::max_solutions(int count) {
  if (count < 2 || count > kMostSolutions) {
    throw UsageError("max_solutions: give a number from 2 to " + std::to_string(kMostSolutions) + ".");
  }
  state_->max_solutions = count;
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

}  // namespace v1
}  // namespace sudokusnap
