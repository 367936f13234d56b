#include <fmt/core.h>

#include <numeric>

#include "report/report.hpp"

namespace sudokusnap {

void fail(Record& record, const Failure& failure) {
  record.verdict.status = Status::error;
  record.verdict.reason = failure.reason();
  record.verdict.message = failure.what();
  record.verdict.solution.reset();
  record.verdict.examples.clear();
  record.output.clear();
}

Record error_record(std::string input, const Failure& failure) {
  Record record{.input = std::move(input)};
  fail(record, failure);
  return record;
}

Grid digits_of(const Record& record) {
  Grid digits = record.verdict.givens;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (digits[cell] == 0) digits[cell] = record.verdict.entries[cell];
  }
  return digits;
}

std::string place_of(const Record& record) {
  std::string place = printable(record.input);
  if (record.line) return fmt::format("{}:{}", place, *record.line);
  if (record.page) place += " page " + std::to_string(*record.page);
  if (record.index.value_or(1) > 1) place += " #" + std::to_string(*record.index);
  return place;
}

std::string digit_name(int digit) {
  return digit == 0 ? "empty" : std::to_string(digit);
}

std::string cell_names(std::span<const Cell> cells) {
  std::string names;
  for (const Cell cell : cells) names.append(names.empty() ? "" : " ").append(cell_name(cell));
  return names;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<Cell> mistaken_cells(const Verdict& verdict) {
  std::vector<Cell> cells;
  cells.reserve(verdict.mistakes.size());
  for (const Mistake& mistake : verdict.mistakes) cells.push_back(mistake.cell);
  return cells;
}

std::string describe(const Timings& timings) {
  std::string text;
  for (const auto& [stage, milliseconds] : timings) {
    text += fmt::format("{}{} {:.2f} ms", text.empty() ? "" : ", ", stage, milliseconds);
  }
  return text;
}

void Tally::add(const Tally& other) {
  for (std::size_t status = 0; status < counts_.size(); ++status) counts_[status] += other.counts_[status];
}

std::int64_t Tally::total() const {
  return std::accumulate(counts_.begin(), counts_.end(), std::int64_t{0});
}

int Tally::exit_code() const {
  constexpr std::array<std::pair<Status, int>, 5> kLowestFirst{{{Status::error, 2},
                                                                {Status::no_grid, 3},
                                                                {Status::unsolvable, 4},
                                                                {Status::ambiguous, 4},
                                                                {Status::uncertain, 5}}};
  for (const auto& [status, code] : kLowestFirst) {
    if (counts_[static_cast<std::size_t>(status)] > 0) return code;
  }
  return 0;
}

std::string Tally::summary() const {
  std::string text = counted(total(), "result") + ":";
  for (std::size_t place = 0; place < counts_.size(); ++place) {
    const auto status = static_cast<Status>(place);
    if (status != Status::solved && counts_[place] == 0) continue;
    text += fmt::format("{} {} {}", place == 0 ? "" : ",", counts_[place], to_string(status));
  }
  return text;
}

}  // namespace sudokusnap
