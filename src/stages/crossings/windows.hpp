// Picks the 9×9 grids out of a lattice.
#pragma once

#include <vector>

#include "crossings/lattice.hpp"
#include "mesh/mesh.hpp"

namespace sudokusnap {

// Each mesh is whole, with unseen crossings filled in, and numbered so that its rows run most nearly
// rightwards.
std::vector<GridCandidate> sudoku_windows(const Lattice& lattice);

}  // namespace sudokusnap
