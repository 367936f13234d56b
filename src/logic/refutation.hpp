// The search for a short proof that one candidate is wrong.
#pragma once

#include <vector>

#include "logic/supposition.hpp"

namespace sudokusnap::logic {

// Supposing the first link forces the others, after which `dead_end` cannot be met: each mark that it has
// left is refuted in `cases`. Nearly always it has none left.
struct Refutation {
  std::vector<Link> links;
  Demand dead_end;
  std::vector<Refutation> cases;

  // Links, those of the cases included.
  [[nodiscard]] int size() const;
};

Refutation find_refutation(const Pencilmarks& board, const Grid& solution);

}  // namespace sudokusnap::logic
