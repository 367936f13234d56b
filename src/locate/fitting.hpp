// Bends a mesh onto the crossings that were seen.
#pragma once

#include "locate/lattice.hpp"
#include "locate/mesh.hpp"

namespace sudokusnap {

// `window` has places from 0 to 9. Unseen crossings are filled in, and stray ones overruled.
Mesh fit_mesh(const Lattice& window);

}  // namespace sudokusnap
