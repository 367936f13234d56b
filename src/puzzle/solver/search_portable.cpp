#include "solver/band_search.hpp"

bool sudokusnap::fast::search_portable(const Planes& puzzle, int limit, std::vector<Grid>& solutions) {
  return search(puzzle, limit, solutions);
}
