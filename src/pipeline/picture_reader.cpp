#include "pipeline/picture_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sudokusnap {
namespace {

struct PyramidLevel {
  int area;           // Pixels.
  int least_picture;  // A picture with fewer pixels has nothing more to show at this level.
};

constexpr std::array<PyramidLevel, 4> kNetworkLevels{{
    {60'000, 0},             // Grids from a third of the picture's side to all of it.
    {240'000, 30'000},       // Down to a sixth.
    {800'000, 300'000},      // Down to an eleventh.
    {2'200'000, 1'500'000},  // Down to a twentieth.
}};
// The second closes the gaps in blurred lines, and the third finds small grids.
constexpr std::array<PyramidLevel, 3> kContourLevels{
    {{600'000, 0}, {150'000, 300'000}, {2'200'000, 1'200'000}}};

// Pixels across a cell, at the size of a level. With the main grid this large, any other that could rival it
// has been seen too. A request for every grid always goes on to the third level, and so does a doubtful mesh.
constexpr float kAmpleCell = 11.5F;
constexpr int kAreaForAll = kNetworkLevels[2].area;

// Bounds the time that a page of other grids can take.
constexpr std::size_t kMostRejections = 6;
// Each level lays new doubtful meshes over the same Kakuro or KenKen.
constexpr int kMostRejectionsInOnePlace = 2;
// A candidate that scores this well is counted as another Sudoku without being read.
constexpr float kSurelyAGrid = 0.8F;

bool is_worth_a_try(const Mesh& doubtful, const std::vector<Mesh>& rejected) {
  const auto here =
      std::ranges::count_if(rejected, [&](const Mesh& mesh) { return mesh.overlaps(doubtful); });
  return rejected.size() < kMostRejections && here < kMostRejectionsInOnePlace;
}

}  // namespace

GridInventory PictureReader::read(Picture& picture, Selection selection, Observer& observer) {
  // Loading takes about as long as decoding a phone's photo, so for a single photo this saves a quarter.
  if (choice_ != FinderChoice::contour) finder_.start_loading();
  reader_.start_loading();

  GridInventory inventory;
  if (choice_ != FinderChoice::contour) search_with_network(picture, selection, inventory, observer);
  if (choice_ != FinderChoice::network && (selection != Selection::main || !inventory.has_an_answer())) {
    search_contours(picture, selection, inventory, observer);
  }
  return inventory;
}

bool PictureReader::is_wanted(const Mesh& mesh) const {
  const bool is_samurai = mesh.side == kLargestWidth;
  if (variant_ && (variant_->samurai != is_samurai || (variant_->windoku && mesh.side != kClassicSide)))
    return false;
  return !side_ || mesh.side == side_;
}

std::optional<ReadGrid> PictureReader::read_grid(Picture& picture, const GridCandidate& candidate,
                                                 const GridReader::Refine& refine, GridInventory& inventory,
                                                 Observer& observer) {
  // Each level of each search finds the same table again.
  if (inventory.has_dismissed_alike(candidate.mesh)) return std::nullopt;
  std::optional<ReadGrid> grid = reader_.read(picture, candidate, refine, observer);
  if (!grid) inventory.dismissed.push_back(candidate.mesh);
  return grid;
}

void PictureReader::search_with_network(Picture& picture, Selection selection, GridInventory& inventory,
                                        Observer& observer) {
  const auto refine = [&](const GridCandidate& candidate) {
    return finder_.refined(picture, candidate, observer);
  };
  for (const PyramidLevel& level : kNetworkLevels) {
    if (picture.size().area() < level.least_picture) return;
    for (const GridCandidate& candidate : finder_.find(picture, level.area, observer)) {
      if (!is_wanted(candidate.mesh)) continue;
      if (candidate.mesh.side != kClassicSide) {
        // Only its boxes can tell such a grid from a crossword, so it is never counted unread or rejected.
        if (inventory.is_settled_at(candidate.mesh) || inventory.has_read_alike(candidate.mesh) ||
            (selection == Selection::main && inventory.outranks(candidate.mesh)))
          continue;
        if (auto grid = read_grid(picture, candidate, std::identity(), inventory, observer))
          inventory.add_if_better(*std::move(grid));
        continue;
      }
      const bool is_new = !inventory.covers(candidate.mesh);
      const bool is_sure = candidate.score >= kSurelyAGrid;
      if (is_new && selection == Selection::main && inventory.outranks(candidate.mesh)) {
        if (is_sure) inventory.unread.push_back(candidate.mesh);
      } else if ((is_new || inventory.may_improve(candidate)) &&
                 (is_sure || is_worth_a_try(candidate.mesh, inventory.rejected))) {
        if (auto grid = read_grid(picture, candidate, refine, inventory, observer)) {
          inventory.add(*std::move(grid));
        } else {
          inventory.rejected.push_back(candidate.mesh);
        }
      }
    }
    const double scale = std::sqrt(level.area / static_cast<double>(picture.size().area()));
    const bool is_enough = selection == Selection::main
                               ? inventory.largest_puzzle() * scale >= kAmpleCell * kClassicSide
                               : level.area >= kAreaForAll && !inventory.grids.empty();
    if (is_enough && (level.area >= kAreaForAll || !inventory.has_doubts())) return;
  }
}

void PictureReader::search_contours(Picture& picture, Selection selection, GridInventory& inventory,
                                    Observer& observer) {
  std::size_t rejections = 0;
  for (const PyramidLevel& level : kContourLevels) {
    if (picture.size().area() < level.least_picture) return;
    for (const GridCandidate& candidate : find_contour_grids(picture, level.area, observer)) {
      if (rejections == kMostRejections || !is_wanted(candidate.mesh) ||
          inventory.has_read_alike(candidate.mesh) || inventory.is_settled_at(candidate.mesh) ||
          (selection == Selection::main && !inventory.covers(candidate.mesh) &&
           inventory.outranks(candidate.mesh))) {
        continue;
      }
      if (auto grid = read_grid(picture, candidate, std::identity(), inventory, observer)) {
        inventory.add_if_better(*std::move(grid));
      } else {
        ++rejections;
      }
    }
    if (inventory.has_an_answer() || (!inventory.grids.empty() && !inventory.has_doubts())) return;
  }
}

}  // namespace sudokusnap
