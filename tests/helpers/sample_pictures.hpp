// The labelled pictures in data/, and meshes to go with them.
#pragma once

#include <climits>
#include <fstream>
#include <opencv2/core.hpp>
#include <sstream>
#include <string>

#include "board/grid.hpp"
#include "image/image.hpp"
#include "mesh/mesh.hpp"

namespace sudokusnap {

inline cv::Mat sample_pixels(const std::string& name) {
  InputFile file("data/" + name);
  return open_document(file)->page(1)->pixels(INT_MAX).clone();
}

enum class LabelColumn { digits = 1, givens = 2, solution = 5 };

inline Grid sample_label(const std::string& name, LabelColumn column) {
  std::ifstream labels("data/labels.csv");
  std::string row;
  while (std::getline(labels, row) && !row.starts_with(name)) {
  }
  std::istringstream fields(row);
  std::string field;
  for (int skipped = 0; skipped <= static_cast<int>(column); ++skipped) std::getline(fields, field, ',');
  return parse_grid(field).value_or(Grid{});
}

// Where the renderer puts the grid in each of the flat PNG samples.
inline Mesh scan_mesh() {
  return Mesh::square(kClassicSide, {60, 92}, 40);
}

}  // namespace sudokusnap
