// Alternating inference chains: if the first node is false, the last is true, so whatever both rule out goes.
// An X-chain keeps to one digit, and an XY-chain to cells with two candidates. A chain whose ends rule each
// other out is a nice loop, in which each weak link has a true end too.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "explain/strong_links.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// In strong links. Beyond this, a trial is nearly always the shorter read.
constexpr int kLongestChain = 10;

struct ChainKind {
  Technique technique;
  int usual_links;             // Up to this many, it has the technique's own rating.
  double rating_per_doubling;  // Of the number of weak links.

  [[nodiscard]] Rank rank(int links) const {
    return {technique, rating_per_doubling * std::log2(std::max(1.0, (links - 1.0) / (usual_links - 1)))};
  }
};

constexpr ChainKind kOneDigit{Technique::x_chain, 2, 1.2};
constexpr ChainKind kTwoCandidates{Technique::xy_chain, 4, 1.3};
constexpr ChainKind kMixed{Technique::alternating_inference_chain, 3, 0.4};

// For each link, those whose `off` its `on` rules out.
class Followers {
 public:
  Followers(const Pencilmarks& board, const StrongLinks& links) {
    std::vector<std::vector<int>> on_digit(board.side() + 1);
    std::vector<std::vector<int>> in_cell(board.rules().cell_count());
    for (int link = 0; link < std::ssize(links); ++link) {
      const Node& off = links[link].off;
      on_digit[off.digit].push_back(link);
      if (!off.is_group()) in_cell[off.cells.front()].push_back(link);
    }
    for (const StrongLink& link : links) {
      const Node& on = link.on;
      std::ranges::copy_if(on_digit[on.digit], std::back_inserter(all_),
                           [&](int next) { return on.sees(links[next].off); });
      std::ranges::copy_if(in_cell[on.cells.front()], std::back_inserter(all_), [&](int next) {
        const Digit digit = links[next].off.digit;
        return !on.is_group() && digit != on.digit && digit != link.off.digit;
      });
      starts_.push_back(all_.size());
    }
  }

  std::span<const int> operator[](int link) const {
    return {all_.data() + starts_[link], all_.data() + starts_[link + 1]};
  }

 private:
  std::vector<int> all_;
  std::vector<std::size_t> starts_{0};
};

std::vector<Candidate> ruled_out_by_both(const Pencilmarks& board, const Node& first, const Node& last) {
  if (!first.is_group() && !last.is_group() && first.cells.front() == last.cells.front())
    return board.marks(first.cells, ~(only(first.digit) | only(last.digit)));
  if (first.digit == last.digit) return board.marks_among(first.seen & last.seen, first.digit);
  std::vector<Candidate> marks;
  for (const auto& [end, other] : {std::pair(&first, &last), {&last, &first}}) {
    const Cell cell = end->cells.front();
    if (!end->is_group() && other->seen[cell] && board.allows(cell, other->digit))
      marks.push_back({cell, other->digit});
  }
  return marks;
}

std::string statement(const Rules& rules, const Node& node) {
  return fmt::format("{} is {}", list_cells(rules, node.cells, "or"), rules.symbol(node.digit));
}

std::string denial(const Rules& rules, const Node& node) {
  return fmt::format("{} {} not {}", list_cells(rules, node.cells, "and"), node.is_group() ? "are" : "is",
                     rules.symbol(node.digit));
}

std::string consequence(const Rules& rules, const StrongLink& link) {
  const std::string& symbol = rules.symbol(link.on.digit);
  if (link.set.size() > 1) {
    std::vector<Cell> cells;
    Mask digits = 0;
    for (const Premise& premise : link.set) {
      cells.push_back(premise.subject);
      digits |= premise.allowed & ~only(link.off.digit);
    }
    return fmt::format("{} must share {}, with the {} in {}", list_cells(rules, cells, "and"),
                       list_digits(rules, digits, "and"), symbol, list_cells(rules, link.on.cells, "or"));
  }
  if (!link.premise.house) return fmt::format("it is {}", symbol);
  return fmt::format("{} has its {} in {}", rules.houses()[*link.premise.house].name, symbol,
                     list_cells(rules, link.on.cells, "or"));
}

std::string argument(const Rules& rules, const StrongLinks& chain) {
  std::string text;
  for (const StrongLink& link : chain) {
    text += fmt::format(fmt::runtime(text.empty() ? "If {}, {}. " : "Then {}, so {}. "),
                        denial(rules, link.off), consequence(rules, link));
  }
  return text;
}

// Breadth first from every link, so that each chain is the shortest between its ends.
void search(const Pencilmarks& board, Findings& found, const ChainKind& kind, const StrongLinks& links) {
  const int count = static_cast<int>(links.size());
  const Followers followers(board, links);
  std::array<Rank, kLongestChain + 1> ranks{};
  for (int length = 2; length <= kLongestChain; ++length) ranks[length] = kind.rank(length);
  std::vector<int> before;
  std::vector<int> queue;
  for (int first = 0; first < count; ++first) {
    before.assign(count, -1);
    before[first] = first;
    queue = {first};
    std::size_t next = 0;
    for (int length = 2; length <= kLongestChain && next < queue.size() && found.wants(ranks[length]);
         ++length) {
      for (const std::size_t end = queue.size(); next < end; ++next) {
        for (const int last : followers[queue[next]]) {
          if (before[last] >= 0) continue;
          before[last] = queue[next];
          queue.push_back(last);
          // A link's two directions are neighbours, and the search from the other end finds the same chain.
          if ((last ^ 1) < first) continue;
          if (ruled_out_by_both(board, links[first].off, links[last].on).empty()) continue;
          StrongLinks chain{links[last]};
          for (int link = last; link != first; link = before[link])
            chain.insert(chain.begin(), links[before[link]]);
          offer_chain(board, found, ranks[length], chain);
        }
      }
    }
  }
}

}  // namespace

void offer_chain(const Pencilmarks& board, Findings& found, Rank rank, const StrongLinks& chain) {
  const Rules& rules = board.rules();
  const Node& first = chain.front().off;
  const Node& last = chain.back().on;
  std::vector<Candidate> eliminate = ruled_out_by_both(board, first, last);
  const bool is_ring = first.excludes(last) && rank.technique < Technique::nice_loop;
  const std::size_t at_the_ends = eliminate.size();
  for (std::size_t i = 1; i < chain.size() && is_ring; ++i) {
    for (const Candidate mark : ruled_out_by_both(board, chain[i - 1].on, chain[i].off)) {
      if (std::ranges::count(eliminate, mark) == 0) eliminate.push_back(mark);
    }
  }
  const bool is_loop = eliminate.size() > at_the_ends;
  if (is_loop) rank = {Technique::nice_loop, rank.rating() - facts_of(Technique::nice_loop).rating};
  found.offer_removal(rank, std::move(eliminate), [&](Step& step) {
    add_chain(step, chain);
    step.text = argument(rules, chain);
    if (is_loop) {
      step.links.push_back({last.marks(), first.marks(), false});
      step.text += fmt::format(
          "That closes a ring: if instead {}, each of those choices goes the other way. What both ways would "
          "rule out can go: ",
          statement(rules, first));
    } else if (first.digit == last.digit && first.cells == last.cells) {
      step.text += fmt::format("That contradicts the start, so {}: ", statement(rules, first));
    } else {
      step.text +=
          fmt::format("So either {}, or {}. What both would rule out can go: ", statement(rules, first),
                      statement(rules, last));
    }
    if (const std::optional<int> house = chain.front().premise.house) step.houses = {*house};
  });
}

void find_chains(const Pencilmarks& board, Findings& found) {
  if (!found.wants({kOneDigit.technique})) return;
  StrongLinks links = links_in_cells(board);
  if (found.wants({kTwoCandidates.technique})) search(board, found, kTwoCandidates, links);
  for (int digit = 1; digit <= board.side(); ++digit) {
    if (unusable_places(board, digit).any()) search(board, found, kOneDigit, board.links_in_houses(digit));
  }
  if (!found.wants({kMixed.technique})) return;
  for (int digit = 1; digit <= board.side(); ++digit)
    std::ranges::copy(board.links_in_houses(digit), std::back_inserter(links));
  search(board, found, kMixed, links);
}

}  // namespace sudokusnap::techniques
