#include "pipeline/selection.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace sudokusnap {
namespace {

// Cells' worth of emptiness that a full grid may seem to have, since solutions are printed too small to read
// well.
constexpr float kMostEmptyWhenFull = 2.5F;

}  // namespace

bool is_printed_solution(const Examined& grid) {
  float empty = 0;
  for (const CellReading& cell : grid.reading.cells) empty += cell.digit[0];
  return empty <= kMostEmptyWhenFull && !grid.reading.handwritten;
}

void sort_in_reading_order(std::vector<Examined>& grids) {
  cv::Point2f right;
  cv::Point2f down;
  for (const Examined& grid : grids) {
    right += grid.mesh.at(kSide / 2, kSide) - grid.mesh.at(kSide / 2, 0);
    down += grid.mesh.at(kSide, kSide / 2) - grid.mesh.at(0, kSide / 2);
  }
  const cv::Matx22f to_page = cv::Matx22f(right.x, down.x, right.y, down.y).inv();
  const auto centre = [&](const Examined& grid) { return to_page * grid.mesh.centre(); };
  std::ranges::stable_sort(grids, {}, [&](const Examined& grid) { return centre(grid).y; });
  for (auto first = grids.begin(); first != grids.end();) {
    const float bottom = (to_page * first->mesh.point(kSide / 2.F, kSide)).y;
    const auto end =
        std::find_if(first + 1, grids.end(), [&](const Examined& grid) { return centre(grid).y > bottom; });
    std::ranges::stable_sort(first, end, {}, [&](const Examined& grid) { return centre(grid).x; });
    first = end;
  }
}

std::vector<Examined> select(std::vector<Examined> grids, Selection selection) {
  sort_in_reading_order(grids);
  if (selection == Selection::all) return grids;
  if (selection == Selection::unfinished || !std::ranges::all_of(grids, is_printed_solution)) {
    std::erase_if(grids, is_printed_solution);
  }
  if (selection == Selection::unfinished || grids.empty()) return grids;

  const auto size = [](const Examined& grid) { return grid.mesh.cell_size(); };
  const float largest = size(*std::ranges::max_element(grids, {}, size));
  return {
      *std::ranges::find_if(grids, [&](const Examined& grid) { return size(grid) >= kAsLarge * largest; })};
}

}  // namespace sudokusnap
