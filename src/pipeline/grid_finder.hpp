// Runs the two stages that propose grids. Candidates are in the picture's full-scale pixels, the largest
// first.
#pragma once

#include <future>
#include <optional>
#include <vector>

#include "crossings/crossings.hpp"
#include "pipeline/view.hpp"

namespace sudokusnap {

// Searches the picture at about `area` pixels.
std::vector<GridCandidate> find_contour_grids(Picture& picture, int area, Observer& observer);

class NetworkGridFinder {
 public:
  // Gets the network ready on another thread.
  void start_loading();

  std::vector<GridCandidate> find(Picture& picture, int area, Observer& observer);
  // Looks again at one grid with the perspective taken out, and keeps the better of the two meshes.
  GridCandidate refined(Picture& picture, const GridCandidate& candidate, Observer& observer);

 private:
  std::vector<GridCandidate> find_in(const cv::Mat& grey, Observer& observer);

  std::future<CrossingFinder> loading_;
  std::optional<CrossingFinder> finder_;
};

}  // namespace sudokusnap
