#include "pipeline/selection.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace sudokusnap {
namespace {

// Cells' worth of emptiness that a full grid may seem to have: solutions are printed too small to read well.
constexpr float kMostEmptyWhenFull = 2.5F;
// Grids this near in size, by the side of a cell, count as equally large, and the first is the main one.
constexpr float kAsLarge = 0.97F;
// A mesh with this score lies on the lines, so another look would find the same.
constexpr float kSoundMesh = 0.93F;

// Full, with no handwriting in it. A finished game on a screen counts, having nothing left to solve either.
bool is_printed_solution(const Examined& grid) {
  float empty = 0;
  for (const CellReading& cell : grid.reading.cells) empty += cell.digit[0];
  return empty <= kMostEmptyWhenFull && !grid.reading.handwritten;
}

// No verdict was reached, and the mesh may be why.
bool is_doubtful(const Examined& grid) {
  return grid.verdict.status == Status::uncertain && grid.score < kSoundMesh;
}

bool overlap(const Mesh& first, const Mesh& second) {
  const auto reaches_into = [](const Mesh& one, const Mesh& other) {
    return std::ranges::any_of(std::array{one.at(2, 2), one.at(2, 7), one.at(7, 2), one.at(7, 7)},
                               [&](cv::Point2f inner) { return other.contains(inner); });
  };
  return reaches_into(first, second) || reaches_into(second, first);
}

struct Spot {
  const Examined* grid;  // Null for one that was not read.
  cv::Point2f centre;    // On the upright page.
  float bottom;
};

// Rows from the top and each row from the left, with "up" as the puzzles have it, however the page was held.
std::vector<Spot> in_reading_order(const Survey& survey) {
  cv::Point2f right;
  cv::Point2f down;
  for (const Examined& grid : survey.grids) {
    right += grid.mesh.at(kSide / 2, kSide) - grid.mesh.at(kSide / 2, 0);
    down += grid.mesh.at(kSide, kSide / 2) - grid.mesh.at(0, kSide / 2);
  }
  const cv::Matx22f to_page = cv::Matx22f(right.x, down.x, right.y, down.y).inv();
  std::vector<Spot> spots;
  const auto add = [&](const Mesh& mesh, const Examined* grid) {
    Spot spot{grid, to_page * mesh.centre(), -FLT_MAX};
    for (const cv::Point2f corner : mesh.corners()) spot.bottom = std::max(spot.bottom, (to_page * corner).y);
    spots.push_back(spot);
  };
  for (const Examined& grid : survey.grids) add(grid.mesh, &grid);
  for (const Mesh& mesh : survey.unread) add(mesh, nullptr);

  std::ranges::stable_sort(spots, {}, [](const Spot& spot) { return spot.centre.y; });
  for (auto first = spots.begin(); first != spots.end();) {
    const auto end =
        std::find_if(first + 1, spots.end(), [&](const Spot& spot) { return spot.centre.y > first->bottom; });
    std::ranges::stable_sort(first, end, {}, [](const Spot& spot) { return spot.centre.x; });
    first = end;
  }
  return spots;
}

bool could_be_main(const Examined& grid, const Survey& survey) {
  if (!is_printed_solution(grid)) return !survey.outranks(grid.mesh);
  // Beside a larger grid that could not be read, this is yesterday's solution, and would be a wrong answer.
  const auto is_larger = [&](const Mesh& mesh) {
    return kAsLarge * mesh.cell_size() > grid.mesh.cell_size();
  };
  return survey.largest_puzzle() == 0 && std::ranges::none_of(survey.grids, is_larger, &Examined::mesh) &&
         std::ranges::none_of(survey.rejected,
                              [&](const Mesh& mesh) { return is_larger(mesh) && !survey.covers(mesh); });
}

}  // namespace

float Survey::largest_puzzle() const {
  float largest = 0;
  for (const Examined& grid : grids) {
    if (!is_printed_solution(grid)) largest = std::max(largest, grid.mesh.cell_size());
  }
  return largest;
}

bool Survey::outranks(const Mesh& mesh) const {
  return kAsLarge * largest_puzzle() > mesh.cell_size();
}

bool Survey::covers(const Mesh& mesh) const {
  const auto overlaps = [&](const Mesh& known) { return overlap(known, mesh); };
  return std::ranges::any_of(grids, overlaps, &Examined::mesh) || std::ranges::any_of(unread, overlaps);
}

bool Survey::may_improve(const GridCandidate& candidate) const {
  return std::ranges::any_of(grids, [&](const Examined& grid) {
    return is_doubtful(grid) && overlap(grid.mesh, candidate.mesh) && candidate.score > grid.score;
  });
}

bool Survey::has_doubts() const {
  return std::ranges::any_of(grids, is_doubtful);
}

void Survey::add(Examined grid) {
  const auto in_the_way = [&](const Examined& known) { return overlap(known.mesh, grid.mesh); };
  const auto stands = [&](const Examined& known) {
    return in_the_way(known) && (!is_doubtful(known) || known.score >= grid.score);
  };
  if (std::ranges::any_of(grids, stands)) return;
  std::erase_if(grids, in_the_way);
  std::erase_if(unread, [&](const Mesh& mesh) { return overlap(mesh, grid.mesh); });
  grids.push_back(std::move(grid));
}

std::vector<Chosen> select(const Survey& survey, Selection selection) {
  std::vector<Chosen> chosen;
  int seen = 0;
  for (const Spot& spot : in_reading_order(survey)) {
    ++seen;
    if (spot.grid == nullptr) continue;
    if (selection == Selection::main) {
      if (could_be_main(*spot.grid, survey)) return {{*spot.grid, seen}};
    } else if (selection == Selection::all || !is_printed_solution(*spot.grid)) {
      chosen.push_back({*spot.grid, static_cast<int>(chosen.size()) + 1});
    }
  }
  return chosen;
}

}  // namespace sudokusnap
