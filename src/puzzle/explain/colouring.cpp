// Simple colouring: where a house has two places for a digit, they get opposite colours. One colour is true.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// A large cluster is more work than the short X-chain inside it.
constexpr double kRatingPerCell = 0.04;

struct Cluster {
  std::array<std::vector<Cell>, 2> colours;
  std::vector<Premise> premises;
  std::vector<Inference> links;  // From the first colour to the second.
};

Cluster cluster_around(const Pencilmarks& board, Candidate seed, CellSet& coloured) {
  Cluster cluster;
  std::vector<std::pair<Cell, int>> queue{{seed.cell, 0}};
  coloured.set(seed.cell);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [cell, colour] = queue[next];
    cluster.colours[colour].push_back(cell);
    for (const int house : board.rules().houses_of(cell)) {
      if (size_of(board.places(house, seed.digit)) != 2) continue;
      for (const Cell other : board.cells_at(house, board.places(house, seed.digit))) {
        if (coloured[other]) continue;
        coloured.set(other);
        queue.emplace_back(other, 1 - colour);
        cluster.premises.push_back(board.house_premise(house, seed.digit));
        cluster.links.push_back(
            {{{colour == 0 ? cell : other, seed.digit}}, {{colour == 0 ? other : cell, seed.digit}}, true});
      }
    }
  }
  for (std::vector<Cell>& cells : cluster.colours) std::ranges::sort(cells);
  return cluster;
}

void offer_cluster(const Pencilmarks& board, Findings& found, const Cluster& cluster, Digit digit) {
  const Rules& rules = board.rules();
  const Rank rank{Technique::simple_colouring,
                  kRatingPerCell * static_cast<double>(cluster.links.size() + 1)};
  const auto describe = [&](Step& step, const std::string& conclusion) {
    step.premises = cluster.premises;
    step.links = cluster.links;
    step.text = fmt::format(
        "Wherever {0} has just two places in a line or region, it is in one and not the other. Following "
        "such pairs, it is either in {1}, or else in {2}. {3}",
        rules.symbol(digit), list_cells(rules, cluster.colours[0], "and"),
        list_cells(rules, cluster.colours[1], "and"), conclusion);
  };
  std::array<CellSet, 2> seen;
  for (const int colour : {0, 1}) {
    const std::vector<Cell>& cells = cluster.colours[colour];
    for (const Cell cell : cells) {
      const auto rival = std::ranges::find_if(cells, [&](Cell other) { return board.peers(cell)[other]; });
      if (rival != cells.end()) {
        return found.offer_removal(rank, board.marks(cells, only(digit)), [&](Step& step) {
          describe(step, fmt::format("But {} see each other, so their group is wrong: ",
                                     list_cells(rules, {cell, *rival}, "and")));
        });
      }
      seen[colour] |= board.peers(cell);
    }
  }
  found.offer_removal(rank, board.marks_among(seen[0] & seen[1], digit), [&](Step& step) {
    describe(step, fmt::format("So a cell that sees one of each group cannot be {}: ", rules.symbol(digit)));
  });
}

}  // namespace

void find_simple_colouring(const Pencilmarks& board, Findings& found) {
  for (int digit = 1; digit <= board.side() && found.wants({Technique::simple_colouring}); ++digit) {
    CellSet coloured;
    for (const Candidate seed : board.marks_among(~CellSet(), digit)) {
      if (coloured[seed.cell]) continue;
      const Cluster cluster = cluster_around(board, seed, coloured);
      if (cluster.links.size() > 1) offer_cluster(board, found, cluster, digit);
    }
  }
}

}  // namespace sudokusnap::techniques
