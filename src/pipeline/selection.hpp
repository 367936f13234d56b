// Which of a picture's grids to report, and in what order.
#pragma once

#include <vector>

#include "pipeline/examiner.hpp"

namespace sudokusnap {

// What has been learnt of one picture.
struct Survey {
  std::vector<Examined> grids;
  std::vector<Mesh> unread;    // Plainly Sudokus, and too small to be the main one.
  std::vector<Mesh> rejected;  // Candidates that the reader would not have.

  // The cell size of the largest grid that is not a printed solution, or 0.
  [[nodiscard]] float largest_puzzle() const;
  // Whether a puzzle already found would be preferred to this grid, whatever it holds.
  [[nodiscard]] bool outranks(const Mesh& mesh) const;
  // Whether a grid, read or unread, is already known in this place.
  [[nodiscard]] bool covers(const Mesh& mesh) const;
  // Whether a grid that could not be read, perhaps for a misplaced mesh, would give way to this one.
  [[nodiscard]] bool may_improve(const GridCandidate& candidate) const;
  [[nodiscard]] bool has_doubts() const;

  // Takes the place of the grids that it overlaps, if it is better than all of them.
  void add(Examined grid);
};

struct Chosen {
  Examined grid;
  int place;
};

std::vector<Chosen> select(const Survey& survey, Selection selection);

}  // namespace sudokusnap
