// Either-or choices, which patterns and chains are made of.
#pragma once

#include <vector>

#include "explain/findings.hpp"

namespace sudokusnap::techniques {

// "One of these cells holds the digit." Several cells lie where two houses cross.
struct Node {
  Node(const Pencilmarks& board, Digit its_digit, std::vector<Cell> its_cells);

  [[nodiscard]] bool is_group() const { return cells.size() > 1; }
  // Whether every cell of one sees every cell of the other.
  [[nodiscard]] bool sees(const Node& other) const {
    for (const Cell cell : other.cells) {
      if (!seen[cell]) return false;
    }
    return true;
  }
  // Whether the two cannot both be true.
  [[nodiscard]] bool excludes(const Node& other) const {
    return digit == other.digit ? sees(other) : !is_group() && cells == other.cells;
  }
  [[nodiscard]] std::vector<Candidate> marks() const;

  Digit digit;
  std::vector<Cell> cells;
  CellSet seen;  // By all of its cells.
};

// If `off` is false, `on` is true.
struct StrongLink {
  Node off;
  Node on;
  Premise premise;
  std::vector<Premise> set;  // The cells of an almost locked set, if that is the reason instead.
};

using StrongLinks = std::vector<StrongLink>;

// Each in both directions, side by side.
StrongLinks links_in_cells(const Pencilmarks& board);

// Gives the step the premises and the links of a chain, in which each `on` rules out the next `off`.
void add_chain(Step& step, const StrongLinks& chain);
// Offers what both ends of such a chain rule out.
void offer_chain(const Pencilmarks& board, Findings& found, Rank rank, const StrongLinks& chain);

}  // namespace sudokusnap::techniques
