// Finds grids: a network marks line crossings, and lattices are grown from them.
#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "crossings/lattice.hpp"
#include "inference/network.hpp"
#include "mesh/mesh.hpp"

namespace sudokusnap {

class CrossingFinder {
 public:
  CrossingFinder();

  // The size of about `area` pixels at which the network can take a picture.
  static cv::Size input_size(cv::Size picture, int area);

  // In an evenly lit picture of such a size, where cells of 9 to 45 pixels can be found. The strongest first.
  std::vector<Crossing> find(const cv::Mat& lit);

 private:
  Network network_;
};

// The best first.
std::vector<GridCandidate> grids_among(const std::vector<Crossing>& crossings);

// Inner crossings are red, borders green and box corners ringed.
cv::Mat draw_crossings(const cv::Mat& grey, const std::vector<Crossing>& crossings,
                       const std::vector<GridCandidate>& candidates);

}  // namespace sudokusnap
