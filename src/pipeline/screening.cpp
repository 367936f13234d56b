#include "pipeline/screening.hpp"

#include <algorithm>
#include <cfloat>
#include <numeric>
#include <span>

#include "reconcile/looks.hpp"

namespace sudokusnap {
namespace {

// With some one digit in fewer cells than one in this many, a grid is squared paper rather than a puzzle.
constexpr int kCellsForEachDigit = 16;
// A first reading stands if it needed no help from the rules and is this sure of every cell. A clue
// need only surely be one: the solution vouches for its digit.
constexpr float kSureCell = 0.9F;
// A grid without regions, in which more than this share of the digits clash, is some other puzzle or a table.
constexpr float kMostClashing = 0.4F;

}  // namespace

bool has_digits(const Reading& reading) {
  const auto digits = std::ranges::count_if(reading.cells, [](const CellReading& cell) {
    return cell.likeliest() != 0 && cell.digit[cell.likeliest()] >= 0.5F;
  });
  return digits >= std::max<std::ptrdiff_t>(3, std::ssize(reading.cells) / kCellsForEachDigit);
}

bool is_plainly_a_table(const Reading& reading) {
  const int width = reading.width();
  const auto print_at = [&](Cell cell) {
    return reading.cells[cell].given >= 0.5F ? reading.cells[cell].likeliest() : 0;
  };
  int printed = 0;
  int repeated = 0;
  for (Cell cell = 0; cell < width * width; ++cell) {
    if (print_at(cell) == 0) continue;
    int in_lines = 0;
    for (int step = 0; step < width; ++step) {
      for (const Cell other : {cell / width * width + step, step * width + cell % width})
        in_lines += other != cell && print_at(other) == print_at(cell) ? 1 : 0;
    }
    ++printed;
    repeated += std::min(in_lines, 1);
  }
  return repeated > 2 * width && static_cast<float>(repeated) > kMostClashing * static_cast<float>(printed);
}

bool clashes_like_a_table(const Verdict& verdict) {
  return static_cast<float>(verdict.conflicts.size()) >
         kMostClashing * static_cast<float>(verdict.givens.digit_count());
}

bool is_beyond_doubt(const Verdict& verdict, const Reading& reading) {
  const auto is_sure = [](const CellReading& cell) {
    const Digit digit = cell.likeliest();
    if (digit != 0 && cell.given >= kSureCell) return true;
    return cell.digit[digit] * (digit == 0 ? 1 : 1 - cell.given) >= kSureCell;
  };
  return verdict.status == Status::solved && verdict.repairs.empty() && verdict.mistakes.empty() &&
         verdict.doubtful.empty() && verdict.unchecked.empty() && !are_in_two_inks(verdict.givens, reading) &&
         std::ranges::all_of(reading.cells, is_sure);
}

bool has_thin_lines(const std::vector<Edge>& edges) {
  constexpr float kFaintestLine = 0.001F;
  return 2 * std::ranges::count_if(edges, [](const Edge& edge) { return edge.ink >= kFaintestLine; }) >
         std::ssize(edges);
}

void limit_digits(Reading& reading) {
  constexpr float kMostGain = 10;
  if (reading.width() >= kClassicSide) return;
  for (CellReading& cell : reading.cells) {
    const std::span possible = std::span(cell.digit).subspan(1, reading.width());
    const float any_digit = cell.any_digit();
    const float share = std::accumulate(possible.begin(), possible.end(), FLT_MIN);
    const float gain = std::min(kMostGain, any_digit / share);
    std::fill(cell.digit.begin() + 1 + reading.width(), cell.digit.end(), 0.F);
    for (float& chance : possible) chance *= gain;
    cell.hidden += std::max(0.F, any_digit - gain * share);
  }
}

void forget_digits_without_ink(Reading& reading) {
  constexpr float kFaintestInk = 14;  // Levels.
  for (CellReading& cell : reading.cells) {
    if (distance_between(cell.paper, cell.ink) < kFaintestInk) cell.digit = {1 - cell.hidden};
  }
}

}  // namespace sudokusnap
