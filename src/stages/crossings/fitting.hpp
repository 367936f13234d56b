// Bends a mesh onto the crossings that were seen, with thin-plate regularisation.
#pragma once

#include "crossings/lattice.hpp"
#include "mesh/mesh.hpp"

namespace sudokusnap {

// `window` has places from 0 to `side`. Unseen crossings are filled in, and stray ones overruled.
Mesh fit_mesh(const Lattice& window, int side);

}  // namespace sudokusnap
