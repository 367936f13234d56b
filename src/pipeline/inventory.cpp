#include "pipeline/inventory.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "pipeline/grid_pictures.hpp"

namespace sudokusnap {
namespace {

// Cells' worth of emptiness that a full grid may seem to have: solutions are printed too small to read well.
constexpr float kMostEmptyWhenFull = 2.5F;
// Grids this near in width count as equally large, and the first is the main one.
constexpr float kAsLarge = 0.97F;
// A mesh with this score lies on the lines, so another level would find the same.
constexpr float kSoundMesh = 0.93F;
// Cells. The readers are trained on meshes that are off by this much.
constexpr float kAlikeMesh = 0.12F;

// Full, with no handwriting in it. A finished game on a screen counts, having nothing left to solve either.
bool is_printed_solution(const ReadGrid& grid) {
  float empty = 0;
  for (const CellReading& cell : grid.reading.cells) empty += cell.digit[0];
  return empty <= kMostEmptyWhenFull * static_cast<float>(grid.mesh.side) / kClassicSide &&
         !grid.reading.handwritten;
}

// The cage network allows for a mesh that is a little out, and reading the sums again would take long.
bool has_cages(const ReadGrid& grid) {
  return grid.verdict.rules.variant().killer;
}

// No verdict was reached, and the mesh may be why.
bool is_doubtful(const ReadGrid& grid) {
  return grid.verdict.status == Status::uncertain && grid.score < kSoundMesh && !has_cages(grid);
}

bool are_alike(const Mesh& known, const Mesh& mesh) {
  const float reach = kAlikeMesh * mesh.cell_size();
  return std::ranges::equal(
      known.most_upright().crossings, mesh.crossings,
      [&](cv::Point2f one, cv::Point2f other) { return cv::norm(one - other) < reach; });
}

// Fewer cells, of the same size.
bool is_part_of(const Mesh& part, const Mesh& whole) {
  constexpr float kSameCell = 0.15F;
  return part.side + 2 < whole.side && std::abs(part.cell_size() / whole.cell_size() - 1) < kSameCell;
}

// One that was not read as a Sudoku for sure gives way to any that was, however large it is.
bool is_last_resort(const ReadGrid& grid) {
  const bool is_known_kind = grid.verdict.rules.is_classic() || has_cages(grid);
  return grid.verdict.status == Status::uncertain &&
         (!is_known_kind || grid.verdict.reason == kUnsupportedVariant);
}

struct PlacedGrid {
  const ReadGrid* grid;  // Null for one that was not read.
  cv::Point2f centre;    // On the upright page.
  float bottom;
};

// Rows from the top and each row from the left, with "up" as the puzzles have it, however the page was held.
std::vector<PlacedGrid> in_reading_order(const GridInventory& inventory) {
  cv::Point2f right;
  cv::Point2f down;
  for (const ReadGrid& grid : inventory.grids) {
    right += grid.mesh.point_at_share(1, 0.5F) - grid.mesh.point_at_share(0, 0.5F);
    down += grid.mesh.point_at_share(0.5F, 1) - grid.mesh.point_at_share(0.5F, 0);
  }
  const cv::Matx22f to_page = cv::Matx22f(right.x, down.x, right.y, down.y).inv();
  std::vector<PlacedGrid> placed;
  const auto add = [&](const Mesh& mesh, const ReadGrid* grid) {
    PlacedGrid each{grid, to_page * mesh.point_at_share(0.5F, 0.5F), -FLT_MAX};
    for (const cv::Point2f corner : mesh.corners()) each.bottom = std::max(each.bottom, (to_page * corner).y);
    placed.push_back(each);
  };
  for (const ReadGrid& grid : inventory.grids) add(grid.mesh, &grid);
  for (const Mesh& mesh : inventory.unread) add(mesh, nullptr);

  std::ranges::stable_sort(placed, {}, [](const PlacedGrid& each) { return each.centre.y; });
  for (auto first = placed.begin(); first != placed.end();) {
    const auto end = std::find_if(first + 1, placed.end(),
                                  [&](const PlacedGrid& each) { return each.centre.y > first->bottom; });
    std::ranges::stable_sort(first, end, {}, [](const PlacedGrid& each) { return each.centre.x; });
    first = end;
  }
  return placed;
}

bool could_be_main(const ReadGrid& grid, const GridInventory& inventory) {
  if (is_last_resort(grid) && inventory.largest_puzzle() > 0) return false;
  if (!is_printed_solution(grid)) return !inventory.outranks(grid.mesh);
  // Beside a larger grid that could not be read, this is yesterday's solution, and would be a wrong answer.
  const auto is_larger = [&](const Mesh& mesh) { return kAsLarge * mesh.width() > grid.mesh.width(); };
  return std::ranges::all_of(inventory.grids, is_printed_solution) &&
         std::ranges::none_of(inventory.grids, is_larger, &ReadGrid::mesh) &&
         std::ranges::none_of(inventory.rejected,
                              [&](const Mesh& mesh) { return is_larger(mesh) && !inventory.covers(mesh); });
}

}  // namespace

float GridInventory::largest_puzzle() const {
  float largest = 0;
  for (const ReadGrid& grid : grids) {
    if (!is_printed_solution(grid) && !is_last_resort(grid)) largest = std::max(largest, grid.mesh.width());
  }
  return largest;
}

bool GridInventory::outranks(const Mesh& mesh) const {
  return kAsLarge * largest_puzzle() > mesh.width();
}

bool GridInventory::covers(const Mesh& mesh) const {
  const auto overlaps = [&](const Mesh& known) { return known.overlaps(mesh); };
  return std::ranges::any_of(grids, overlaps, &ReadGrid::mesh) || std::ranges::any_of(unread, overlaps);
}

bool GridInventory::is_settled_at(const Mesh& mesh) const {
  const auto overlaps = [&](const Mesh& known) { return known.overlaps(mesh) && !is_part_of(known, mesh); };
  const auto settles = [&](const ReadGrid& grid) {
    // One of a samurai's grids may have a solution of its own, and must not be reported for the whole.
    const bool is_in_samurai = grid.mesh.side == kLargestWidth && mesh.side != kLargestWidth;
    // Tesseract is slow over a large grid, and cuts out the same glyphs wherever a sound mesh lies.
    const bool is_read_out =
        has_symbols(mesh.side) && grid.mesh.side == mesh.side && grid.score >= kSoundMesh;
    return (grid.verdict.status != Status::uncertain || is_in_samurai || is_read_out || has_cages(grid)) &&
           overlaps(grid.mesh);
  };
  return std::ranges::any_of(grids, settles) || std::ranges::any_of(unread, overlaps);
}

bool GridInventory::has_read_alike(const Mesh& mesh) const {
  return std::ranges::any_of(grids, [&](const ReadGrid& grid) { return are_alike(grid.mesh, mesh); });
}

bool GridInventory::has_dismissed_alike(const Mesh& mesh) const {
  return std::ranges::any_of(dismissed, [&](const Mesh& known) { return are_alike(known, mesh); });
}

bool GridInventory::has_an_answer() const {
  return std::ranges::any_of(grids, [&](const ReadGrid& grid) {
    return grid.verdict.status != Status::uncertain && could_be_main(grid, *this);
  });
}

bool GridInventory::may_improve(const GridCandidate& candidate) const {
  return std::ranges::any_of(grids, [&](const ReadGrid& grid) {
    return is_doubtful(grid) && grid.mesh.side != kLargestWidth && grid.mesh.overlaps(candidate.mesh) &&
           candidate.score > grid.score;
  });
}

bool GridInventory::has_doubts() const {
  return std::ranges::any_of(grids, is_doubtful);
}

void GridInventory::add(ReadGrid grid) {
  const auto in_the_way = [&](const ReadGrid& known) { return known.mesh.overlaps(grid.mesh); };
  const auto stands = [&](const ReadGrid& known) {
    return in_the_way(known) && (!is_doubtful(known) || known.score >= grid.score);
  };
  if (std::ranges::any_of(grids, stands)) return;
  std::erase_if(grids, in_the_way);
  std::erase_if(unread, [&](const Mesh& mesh) { return mesh.overlaps(grid.mesh); });
  grids.push_back(std::move(grid));
}

void GridInventory::add_if_better(ReadGrid grid) {
  const auto in_the_way = [&](const ReadGrid& known) { return known.mesh.overlaps(grid.mesh); };
  const auto stands = [&](const ReadGrid& known) {
    return in_the_way(known) && grid.verdict.status != Status::solved && !is_part_of(known.mesh, grid.mesh);
  };
  if (std::ranges::any_of(grids, stands)) return;
  std::erase_if(grids, in_the_way);
  std::erase_if(unread, [&](const Mesh& mesh) { return mesh.overlaps(grid.mesh); });
  grids.push_back(std::move(grid));
}

std::vector<SelectedGrid> select(const GridInventory& inventory, Selection selection) {
  std::vector<SelectedGrid> selected;
  int seen = 0;
  for (const PlacedGrid& each : in_reading_order(inventory)) {
    ++seen;
    if (each.grid == nullptr) continue;
    if (selection == Selection::main) {
      if (could_be_main(*each.grid, inventory)) return {{*each.grid, seen}};
    } else if (selection == Selection::all || !is_printed_solution(*each.grid)) {
      selected.push_back({*each.grid, static_cast<int>(selected.size()) + 1});
    }
  }
  return selected;
}

}  // namespace sudokusnap
