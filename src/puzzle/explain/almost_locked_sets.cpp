// An almost locked set is N cells of a house with N + 1 candidates: deprive it of one, and it holds all the
// others. Two sets compete for a digit if their places for it all see each other, so that one goes without.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <unordered_map>

#include "base/words.hpp"
#include "explain/strong_links.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// In cells. Larger sets, and larger pairs of them, are hardly ever spotted.
constexpr int kLargestPlainSet = 4;
constexpr int kLargestPlainPair = 7;
constexpr int kLargestSet = 8;
constexpr int kLargestChain = 20;
constexpr int kCellsInLink = 2;

// Four cells have the technique's own rating, as a WXYZ-wing does in Sukaku Explainer.
Rank pair_rank(int cells) {
  return {Technique::als_xz, 2.2 * std::log2(std::max(1.0, cells / 4.0))};
}

Rank chain_rank(Technique technique, int cells) {
  return {technique, 1.2 * std::log2(std::max(1.0, cells / 6.0))};
}

struct AlmostLockedSet {
  int house;
  std::vector<Cell> cells;
  Mask digits;
  std::array<int, kLargestSide + 1> part_of;  // By digit.

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
};

// A set's places for one digit. Many sets share each.
struct Part {
  Node node;
  std::vector<int> sets;    // The smallest first.
  std::vector<int> links;   // Those in houses that start from it.
  std::vector<int> rivals;  // The parts that it competes with.
};

// If one part goes without its digit, another has its own: by a set, or else by a link in a house.
struct Turn {
  int without;
  int set = -1;
  int link = -1;
  int before = -1;  // The part that took the digit away.
};

class AlmostLockedSets {
 public:
  AlmostLockedSets(const Pencilmarks& board, Findings& found, int largest, StrongLinks links = {})
      : board_(board),
        rules_(board.rules()),
        found_(found),
        links_(std::move(links)),
        parts_in_cell_(rules_.cell_count()) {
    for (int size = 1; size <= largest && found.wants(pair_rank(size + 1)); ++size) {
      for (int house = 0; house < board.house_count(); ++house) {
        if (size >= size_of(board.empty_places(house))) continue;
        for_each_locked_set(board.candidates_in(house), size, 1, [&](Mask places, Mask digits) {
          if (size_of(digits) == size + 1 && first_house(house, places) == house) add(house, places, digits);
        });
      }
    }
    for (int link = 0; link < std::ssize(links_); ++link) {
      const int house = links_[link].premise.house.value_or(0);
      Mask places = 0;
      for (const Cell cell : links_[link].off.cells) places |= board.place_of(cell, house);
      link_starts_.push_back(part_at(house, places, links_[link].off.digit));
      parts_[link_starts_.back()].links.push_back(link);
    }
  }

  void offer_pairs(int most_cells) {
    while (most_cells > 0 && !found_.wants(pair_rank(most_cells))) --most_cells;
    for (const Part& part : parts_) {
      for (const int rival : part.rivals) {
        for (const int first : part.sets) {
          for (const int second : parts_[rival].sets) {
            if (sets_[first].size() + sets_[second].size() > most_cells) break;
            if (first < second) offer_pair(sets_[first], sets_[second], part.node.digit);
          }
        }
      }
    }
  }

  // Supposing the target deprives some sets of its digit.
  void offer_against(Candidate target) {
    std::vector<int> deprived;
    std::ranges::copy_if(parts_by_digit_[target.digit], std::back_inserter(deprived),
                         [&](int part) { return parts_[part].node.seen[target.cell]; });
    search(deprived, false);
    offer_blossom(target, deprived);
    std::ranges::copy_if(parts_in_cell_[target.cell], std::back_inserter(deprived),
                         [&](int part) { return parts_[part].node.digit != target.digit; });
    search(deprived, true);
  }

 private:
  // Cells where houses cross are listed under the first of them only.
  [[nodiscard]] int first_house(int house, Mask places) const {
    return *std::ranges::find_if(rules_.houses_of(board_.cell_at(house, std::countr_zero(places))),
                                 [&](int other) { return (places & ~board_.places_in(house, other)) == 0; });
  }

  int part_at(int house, Mask places, Digit digit) {
    const int first = first_house(house, places);
    const unsigned key =
        (first * kLargestSide + digit - 1) << kLargestSide | board_.same_places(house, places, first);
    const auto [entry, is_new] = known_.try_emplace(key, parts_.size());
    if (!is_new) return entry->second;
    const Node& node = parts_.emplace_back(Part{{board_, digit, board_.cells_at(house, places)}}).node;
    for (const int other : parts_by_digit_[digit]) {
      if (!parts_[other].node.sees(node)) continue;
      parts_[other].rivals.push_back(entry->second);
      parts_.back().rivals.push_back(other);
    }
    parts_by_digit_[digit].push_back(entry->second);
    if (!node.is_group()) parts_in_cell_[node.cells.front()].push_back(entry->second);
    return entry->second;
  }

  void add(int house, Mask places, Mask digits) {
    AlmostLockedSet& set = sets_.emplace_back(AlmostLockedSet{house, board_.cells_at(house, places), digits});
    for (const Digit digit : digits_in(digits)) {
      set.part_of[digit] = part_at(house, places & board_.places(house, digit), digit);
      parts_[set.part_of[digit]].sets.push_back(static_cast<int>(sets_.size()) - 1);
    }
  }

  [[nodiscard]] const Node& node(const AlmostLockedSet& set, Digit digit) const {
    return parts_[set.part_of[digit]].node;
  }

  [[nodiscard]] std::string description(const AlmostLockedSet& set) const {
    const std::string cells = list_cells(rules_, set.cells, "and");
    if (set.size() == 1) return fmt::format("{} is {}", cells, list_digits(rules_, set.digits, "or"));
    return fmt::format("{} hold all but one of {}", cells, list_digits(rules_, set.digits, "and"));
  }

  // Only the places of the digits in `used` matter.
  void cite(Step& step, const AlmostLockedSet& set, Mask used) const {
    for (const Cell cell : set.cells)
      step.premises.emplace_back(board_.cell_premise(cell)).allowed |= set.digits & ~used;
    if (set.size() > 1 && std::ranges::count(step.houses, set.house) == 0)
      step.houses.insert(std::ranges::lower_bound(step.houses, set.house), set.house);
  }

  // ALS-XZ. If the sets compete for two digits, each goes without one of those, and has all its others.
  void offer_pair(const AlmostLockedSet& first, const AlmostLockedSet& second, Digit restricted) {
    for (const Digit digit : digits_in(first.digits & second.digits & ~only(restricted))) {
      const bool is_double = node(first, digit).sees(node(second, digit));
      const CellSet seen = node(first, digit).seen & node(second, digit).seen & board_.holders(digit);
      if (!is_double && seen.none()) continue;
      const int cells = first.size() + second.size();
      const Rank rank =
          pair_rank(second.size() > kLargestPlainSet ? std::max(cells, kLargestPlainPair + 1) : cells);
      if (!found_.wants(rank)) return;
      const Mask both = only(restricted) | only(digit);
      std::vector<Candidate> eliminate =
          is_double ? locked_out(first, second, both) : board_.marks_among(seen, digit);
      found_.offer_removal(rank, std::move(eliminate), [&](Step& step) {
        for (const AlmostLockedSet* set : {&first, &second})
          cite(step, *set, is_double ? board_.all() : both);
        for (const Digit link : digits_in(is_double ? both : only(restricted)))
          step.links.push_back({node(first, link).marks(), node(second, link).marks(), false});
        step.text = fmt::format("Take two groups: {}, and {}. ", description(second), description(first));
        step.text += fmt::format(
            fmt::runtime(
                is_double
                    ? "Their places for {0} all see each other, and so do those for {1}. So one group has "
                      "the {0}, the other has the {1}, and each has all its other digits. No cell that sees "
                      "every place of one of those digits can have it: "
                    : "Their places for {0} all see each other, so one group goes without {0} and must have "
                      "its {1}. No cell that sees every {1} in both can be {1}: "),
            rules_.symbol(restricted), rules_.symbol(digit));
      });
    }
  }

  [[nodiscard]] std::vector<Candidate> locked_out(const AlmostLockedSet& first, const AlmostLockedSet& second,
                                                  Mask restricted) const {
    std::vector<Candidate> marks;
    for (const Digit digit : digits_in(first.digits | second.digits)) {
      const auto seen_by = [&](const AlmostLockedSet& set) {
        return (set.digits & only(digit)) != 0 ? node(set, digit).seen : CellSet();
      };
      const CellSet seen = (restricted & only(digit)) != 0 ? seen_by(first) & seen_by(second)
                                                           : seen_by(first) | seen_by(second);
      std::ranges::copy(board_.marks_among(seen, digit), std::back_inserter(marks));
    }
    return marks;
  }

  // Cheapest first by the number of cells, until one of the deprived parts has its digit. A chain that
  // `is_mixed` may also use links in houses, and pass from one digit of a cell to another.
  void search(const std::vector<int>& deprived, bool is_mixed) {
    const Technique easiest = is_mixed ? Technique::als_aic : Technique::als_xy_wing;
    if (!found_.wants({easiest})) return;
    turn_to_.assign(parts_.size(), {-1});
    is_lost_.assign(parts_.size(), false);
    for (std::vector<Turn>& turns : waiting_) turns.clear();
    int cells = 0;
    const auto deprive = [&](int part, int before) {
      if (is_lost_[part]) return;
      is_lost_[part] = true;
      for (const int set : parts_[part].sets)
        waiting_[cells + sets_[set].size()].push_back({part, set, -1, before});
      for (const int link : is_mixed ? std::span(parts_[part].links) : std::span<int>())
        waiting_[cells + kCellsInLink].push_back({part, -1, link, before});
    };
    // Gives whether the chain is complete.
    const auto fill = [&](int part, const Turn& turn) {
      if (part == turn.without || turn_to_[part].without >= 0) return false;
      turn_to_[part] = turn;
      for (const int rival : parts_[part].rivals) deprive(rival, part);
      if (const Node& node = parts_[part].node; is_mixed && !node.is_group()) {
        for (const int other : parts_in_cell_[node.cells.front()]) {
          if (other != part) deprive(other, part);
        }
      }
      return is_lost_[part] && std::ranges::count(deprived, part) > 0;
    };
    for (const int part : deprived) deprive(part, -1);
    for (cells = 1; cells <= kLargestChain && found_.wants(chain_rank(easiest, cells)); ++cells) {
      for (const Turn& turn : waiting_[cells]) {
        // A link's two directions are neighbours.
        if (turn.link >= 0 && fill(link_starts_[turn.link ^ 1], turn))
          return offer_chain_to(link_starts_[turn.link ^ 1], cells, is_mixed);
        for (const Digit digit : digits_in(turn.set < 0 ? 0 : sets_[turn.set].digits)) {
          const int part = sets_[turn.set].part_of[digit];
          if (fill(part, turn)) return offer_chain_to(part, cells, is_mixed);
        }
      }
    }
  }

  [[nodiscard]] StrongLink link_through_set(const Turn& turn, int part) const {
    return {parts_[turn.without].node, parts_[part].node, {}, board_.cell_premises(sets_[turn.set].cells)};
  }

  void offer_chain_to(int last, int cells, bool is_mixed) {
    StrongLinks chain;
    for (int part = last; part >= 0; part = turn_to_[part].before) {
      const Turn& turn = turn_to_[part];
      chain.insert(chain.begin(), turn.link >= 0 ? links_[turn.link] : link_through_set(turn, part));
    }
    if (chain.size() == 2 && !is_mixed) return;
    const Technique of_sets = chain.size() == 3 ? Technique::als_xy_wing : Technique::als_chain;
    offer_chain(board_, found_, chain_rank(is_mixed ? Technique::als_aic : of_sets, cells), chain);
  }

  // The deprived sets, the petals, take every candidate of some other cell, the stem.
  void offer_blossom(Candidate target, const std::vector<int>& deprived) {
    if (!found_.wants({Technique::death_blossom})) return;
    std::vector<int> petals;
    for (const int part : deprived)
      petals.insert(petals.end(), parts_[part].sets.begin(), parts_[part].sets.end());
    std::ranges::sort(petals);
    std::array<CellSet, kLargestSide + 1> taken;
    for (const int set : petals) {
      for (const Digit digit : digits_in(sets_[set].digits & ~only(target.digit)))
        taken[digit] |= node(sets_[set], digit).seen;
    }
    CellSet spared;
    for (int digit = 1; digit <= board_.side(); ++digit) spared |= board_.holders(digit) & ~taken[digit];
    for (const Cell stem : rules_.cells()) {
      if (spared[stem] || board_.candidates(stem) == 0) continue;
      std::vector<const AlmostLockedSet*> chosen;
      CellSet seen = ~CellSet();
      int cells = 1;
      for (const Digit digit : digits_in(board_.candidates(stem))) {
        const AlmostLockedSet& petal = sets_[*std::ranges::find_if(petals, [&](int set) {
          return (sets_[set].digits & only(digit)) != 0 && node(sets_[set], digit).seen[stem];
        })];
        chosen.push_back(&petal);
        seen &= node(petal, target.digit).seen;
        cells += petal.size();
      }
      found_.offer_removal(chain_rank(Technique::death_blossom, cells),
                           board_.marks_among(seen, target.digit),
                           [&](Step& step) { describe_blossom(step, stem, chosen, target.digit); });
    }
  }

  void describe_blossom(Step& step, Cell stem, const std::vector<const AlmostLockedSet*>& petals,
                        Digit shared) const {
    step.premises.push_back(board_.cell_premise(stem));
    std::vector<std::string> losses;
    char name = 'A';
    for (const Digit digit : digits_in(board_.candidates(stem))) {
      const AlmostLockedSet& petal = *petals[losses.size()];
      cite(step, petal, only(digit) | only(shared));
      step.text += fmt::format("Group {}: {}. ", name, description(petal));
      step.links.push_back({{{stem, digit}}, node(petal, digit).marks(), false});
      losses.push_back(fmt::format("{} from {}", rules_.symbol(digit), name++));
    }
    step.text += fmt::format(
        "Whatever {0} is, it takes a digit from a group: {1}. That group must then have its {2}, so no cell "
        "that sees every {2} in all of them can be {2}: ",
        rules_.name_of(stem), listed(losses, "or"), rules_.symbol(shared));
  }

  const Pencilmarks& board_;
  const Rules& rules_;
  Findings& found_;
  std::vector<AlmostLockedSet> sets_;  // The smallest first.
  std::vector<Part> parts_;
  StrongLinks links_;
  std::vector<int> link_starts_;  // The part of each link's `off`.
  std::vector<std::vector<int>> parts_in_cell_;
  std::array<std::vector<int>, kLargestSide + 1> parts_by_digit_;
  std::unordered_map<unsigned, int> known_;  // Parts, by their house, digit and places.

  // The search for one chain.
  std::vector<Turn> turn_to_;  // For each part that must hold its digit.
  std::vector<bool> is_lost_;  // For each part: whether it cannot.
  std::array<std::vector<Turn>, kLargestChain + kLargestSet + 1> waiting_;  // By the cells so far.
};

}  // namespace

void find_almost_locked_sets(const Pencilmarks& board, Findings& found) {
  if (found.wants({Technique::als_xz}))
    AlmostLockedSets(board, found, kLargestPlainSet).offer_pairs(kLargestPlainPair);
}

void find_large_almost_locked_sets(const Pencilmarks& board, Findings& found) {
  aim_large_almost_locked_sets(board, found, board.marks(board.rules().cells(), board.all()));
}

void aim_large_almost_locked_sets(const Pencilmarks& board, Findings& found,
                                  const std::vector<Candidate>& targets) {
  if (!found.wants({Technique::als_xy_wing})) return;
  StrongLinks links;
  for (int digit = 1; digit <= board.side(); ++digit)
    std::ranges::copy(board.links_in_houses(digit), std::back_inserter(links));
  // A larger grid has too many large sets to list.
  AlmostLockedSets sets(board, found, board.side() > kClassicSide ? kLargestPlainSet : kLargestSet,
                        std::move(links));
  sets.offer_pairs(kLargestChain);
  for (const Candidate target : targets) sets.offer_against(target);
}

}  // namespace sudokusnap::techniques
