// Picks the grids out of a lattice.
#pragma once

#include <optional>
#include <vector>

#include "crossings/lattice.hpp"
#include "mesh/mesh.hpp"

namespace sudokusnap {

// Each mesh is whole, with unseen crossings filled in, and numbered so that its rows run most nearly
// rightwards.
std::vector<GridCandidate> sudoku_windows(const Lattice& lattice);

// The lattice as one grid of another size, or as a samurai, if it is either.
std::optional<GridCandidate> whole_grid(const Lattice& lattice);

}  // namespace sudokusnap
