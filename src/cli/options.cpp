#include "cli/options.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "support/escape.hpp"

namespace sudokusnap {
namespace {

// 0 for anything but a whole number from 1.
int page_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::max(number, 0) : 0;
}

}  // namespace

PageRanges::PageRanges(std::string_view text) {
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view range = text.substr(start, text.find(',', start) - start);
    start += range.size() + 1;
    const std::size_t dash = range.find('-');
    const int first = page_number(range.substr(0, dash));
    int last = first;
    if (dash != std::string_view::npos) {
      last = dash + 1 == range.size() ? std::numeric_limits<int>::max() : page_number(range.substr(dash + 1));
    }
    if (first == 0 || last < first) {
      throw UsageError("--pages " + printable(text) + ": give pages from 1, such as 3, 3-5, 3- or 1,4-6.");
    }
    ranges_.emplace_back(first, last);
  }
}

bool PageRanges::contains(std::int64_t page) const {
  const auto holds_page = [&](const auto& range) { return range.first <= page && page <= range.second; };
  return ranges_.empty() || std::ranges::any_of(ranges_, holds_page);
}

Correction parse_correction(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::optional<Cell> cell = parse_cell(text.substr(0, equals));
  const std::string_view value = equals == std::string_view::npos ? "" : text.substr(equals + 1);
  if (cell && (value == "." || value == "0")) return {.cell = *cell};
  if (cell && !value.empty() && value[0] >= '1' && value[0] <= '9') {
    const auto digit = static_cast<Digit>(value[0] - '0');
    if (value.size() == 1) return {*cell, digit, Correction::Kind::keep};
    if (value.substr(1) == ":given") return {*cell, digit, Correction::Kind::given};
    if (value.substr(1) == ":entry") return {*cell, digit, Correction::Kind::entry};
  }
  throw UsageError(
      "--set " + printable(text) +
      ": give a cell and a digit, such as r3c5=7, r3c5=7:entry, r3c5=7:given or r3c5=. to empty it.");
}

}  // namespace sudokusnap
