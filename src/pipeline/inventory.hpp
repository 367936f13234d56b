// The grids that one picture holds, which of them to report, and in what order.
#pragma once

#include <vector>

#include "pipeline/grid_reader.hpp"

namespace sudokusnap {

enum class Selection {
  main,        // An unfinished puzzle before a printed solution, then the largest.
  unfinished,  // All but printed solutions, in reading order.
  all,         // In reading order.
};

struct GridInventory {
  std::vector<ReadGrid> grids;
  std::vector<Mesh> unread;     // Plainly Sudokus, and too small to be the main one.
  std::vector<Mesh> rejected;   // The network's 9×9 candidates that the reader would not have.
  std::vector<Mesh> dismissed;  // Any candidate that it would not have.

  // The width in pixels of the largest grid that is not a printed solution, or 0.
  [[nodiscard]] float largest_puzzle() const;
  // Whether a puzzle already found would be preferred to this grid, whatever it holds.
  [[nodiscard]] bool outranks(const Mesh& mesh) const;
  // Whether a grid, read or unread, is already known in this place.
  [[nodiscard]] bool covers(const Mesh& mesh) const;
  // The same, leaving out those that are `uncertain`, and those that may be only a part of this one.
  [[nodiscard]] bool is_settled_at(const Mesh& mesh) const;
  // Whether a grid was read with so nearly this mesh that another reading would show no more.
  [[nodiscard]] bool has_read_alike(const Mesh& mesh) const;
  [[nodiscard]] bool has_dismissed_alike(const Mesh& mesh) const;
  // Whether a grid that could not be read, perhaps for a misplaced mesh, would give way to this one.
  [[nodiscard]] bool may_improve(const GridCandidate& candidate) const;
  [[nodiscard]] bool has_doubts() const;
  // Whether there is a main grid, with a verdict other than `uncertain`.
  [[nodiscard]] bool has_an_answer() const;

  // Takes the place of the grids that it overlaps, if its mesh is better than all of theirs.
  void add(ReadGrid grid);
  // The same by its verdict or its size, for a grid whose score does not compare with theirs.
  void add_if_better(ReadGrid grid);
};

struct SelectedGrid {
  ReadGrid grid;
  int index;  // In reading order from 1: a main grid among all that were seen, any other among those
              // selected.
};

std::vector<SelectedGrid> select(const GridInventory& inventory, Selection selection);

}  // namespace sudokusnap
