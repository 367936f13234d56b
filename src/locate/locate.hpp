// Finds 9×9 grids: a network marks line crossings, and lattices are grown from them.
#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "locate/mesh.hpp"
#include "network/network.hpp"
#include "support/observer.hpp"

namespace sudokusnap {

struct GridCandidate {
  Mesh mesh;
  // From 0 to 1: the share of the crossings that were seen, with the border and the boxes in their places.
  float score = 0;
};

class Locator {
 public:
  Locator();

  // Looks at 8-bit BGR pixels scaled to about `area` pixels, where cells of 9 to 45 pixels can be found.
  // The best candidates come first.
  std::vector<GridCandidate> locate(const cv::Mat& picture, int area, Observer& observer);

  // Looks again at one grid, flattened and at the size that suits the network best.
  std::optional<GridCandidate> refine(const cv::Mat& picture, const Mesh& mesh, Observer& observer);

 private:
  std::vector<GridCandidate> candidates_in(const cv::Mat& grey, Observer& observer);

  Network finder_;
};

}  // namespace sudokusnap
