#include "pipeline/grid_finder.hpp"

#include <algorithm>
#include <cmath>

#include "board/grid.hpp"
#include "contour/contour.hpp"
#include "preprocess/preprocess.hpp"
#include "warp/warp.hpp"

namespace sudokusnap {
namespace {

// Bounds the time that a page of other grids can take. A page of solutions has up to 20.
constexpr std::size_t kMostCandidates = 24;
// Pixels, for a close-up: a square that holds the grid and two cells around it.
constexpr int kCloseUpSide = 320;
constexpr float kCloseUpCell = 24;

std::vector<GridCandidate> at_full_scale(std::vector<GridCandidate> best_first, cv::Size searched,
                                         cv::Size full) {
  best_first.resize(std::min(best_first.size(), kMostCandidates));
  for (GridCandidate& candidate : best_first) candidate.mesh = candidate.mesh.rescaled(searched, full);
  std::ranges::stable_sort(best_first, std::greater{},
                           [](const GridCandidate& each) { return each.mesh.width(); });
  return best_first;
}

}  // namespace

std::vector<GridCandidate> find_contour_grids(Picture& picture, int area, Observer& observer) {
  const cv::Mat pixels = pixels_of_area(picture, area, observer);
  const double scale = std::min(1.0, std::sqrt(area / static_cast<double>(pixels.total())));
  const cv::Size size(std::max(1, cvRound(pixels.cols * scale)), std::max(1, cvRound(pixels.rows * scale)));
  const cv::Mat grey = timed(observer, "preprocess", [&] { return grey_at_size(pixels, size); });
  const ContourSearch search = timed(observer, "contour", [&] { return find_by_contours(grey); });
  if (observer.wants_pictures()) observer.show("contours", draw_contours(grey, search));
  return at_full_scale(search.candidates, size, picture.size());
}

void NetworkGridFinder::start_loading() {
  if (!finder_ && !loading_.valid()) loading_ = std::async([] { return CrossingFinder(); });
}

std::vector<GridCandidate> NetworkGridFinder::find_in(const cv::Mat& grey, Observer& observer) {
  start_loading();
  if (!finder_) finder_ = timed(observer, "load", [&] { return loading_.get(); });
  const cv::Mat lit = timed(observer, "preprocess", [&] { return even_lighting(grey); });
  const std::vector<Crossing> crossings = timed(observer, "locate", [&] { return finder_->find(lit); });
  std::vector<GridCandidate> candidates = timed(observer, "locate", [&] { return grids_among(crossings); });
  if (observer.wants_pictures()) {
    observer.show("lighting", draw_lighting(lit));
    observer.show("crossings", draw_crossings(grey, crossings, candidates));
  }
  return candidates;
}

std::vector<GridCandidate> NetworkGridFinder::find(Picture& picture, int area, Observer& observer) {
  const cv::Mat pixels = pixels_of_area(picture, area, observer);
  const cv::Size size = CrossingFinder::input_size(pixels.size(), area);
  const cv::Mat grey = timed(observer, "preprocess", [&] { return grey_at_size(pixels, size); });
  return at_full_scale(find_in(grey, observer), size, picture.size());
}

GridCandidate NetworkGridFinder::refined(Picture& picture, const GridCandidate& candidate,
                                         Observer& observer) {
  const GridView view = view_of(picture, candidate.mesh, kEnoughCell, observer);
  const CloseUp near = timed(observer, "warp", [&] {
    return close_up(view.pixels, view.mesh, kCloseUpSide, kClassicSide * kCloseUpCell);
  });
  for (const auto& [mesh, score] : find_in(near.grey, observer)) {
    const Mesh in_view = mesh.transformed(near.to_picture);
    if (mesh.side != kClassicSide || !mesh.contains({kCloseUpSide / 2.F, kCloseUpSide / 2.F}) ||
        !in_view.is_convex())
      continue;
    if (score < candidate.score) break;
    return {in_view.rescaled(view.pixels.size(), picture.size()), score};
  }
  return candidate;
}

}  // namespace sudokusnap
