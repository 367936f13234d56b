// A puzzle with one solution has no deadly pattern: empty cells whose digits could swap with no rule
// noticing.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// Added to the rating of a rectangle with one corner to spare.
constexpr double kSeveralCorners = 0.1;
constexpr double kHidden = 0.3;
constexpr double kRatingPerSubsetCell = 0.1;
constexpr int kLargestSubset = 4;

// Given two candidates for each of some cells, whether every house and cage has each digit twice or not at
// all. A diagonal, a window or a cage that holds one corner of a rectangle makes it harmless. So may any
// other constraint on one of the cells.
bool is_deadly(const Rules& rules, const std::vector<Candidate>& pattern) {
  std::vector<Mask> digits_of(rules.cell_count());
  for (const auto [cell, digit] : pattern) digits_of[cell] |= only(digit);
  const auto is_balanced = [&](const auto& group) {
    Mask odd = 0;
    Mask twice = 0;
    for (const Cell cell : group.cells) {
      if ((twice & digits_of[cell]) != 0) return false;
      twice |= odd & digits_of[cell];
      odd ^= digits_of[cell];
    }
    return odd == 0;
  };
  const auto is_untouched = [&](const AnyConstraint& constraint) {
    return std::ranges::none_of(constraint->cells(), [&](Cell cell) { return digits_of[cell] != 0; });
  };
  return std::ranges::all_of(rules.houses(), is_balanced) &&
         std::ranges::all_of(rules.cages(), is_balanced) &&
         std::ranges::all_of(rules.constraints_but_cages(), is_untouched);
}

// The candidates of an empty cell, or the digit of a filled one. A clue has none, since it could not swap.
Mask swappable_in(const Pencilmarks& board, Cell cell) {
  const Digit digit = board.digits()[cell];
  return digit == 0 ? board.candidates(cell) : board.is_given(cell) ? 0 : only(digit);
}

// A corner need not still have both digits as candidates, and in an avoidable rectangle some are filled.
class Rectangle {
 public:
  // The corners are in reading order, so that `i ^ 3` is opposite `i`.
  Rectangle(const Pencilmarks& board, const std::array<Cell, 4>& corners, Mask pair)
      : board_(board), rules_(board.rules()), corners_(corners.begin(), corners.end()), pair_(pair) {
    for (const Cell cell : corners) {
      const Mask extras = board.candidates(cell) & ~pair;
      (extras == 0 ? floor_ : roof_).push_back(cell);
      extras_ |= extras;
      for (const Digit digit : digits_in(pair)) pattern_.push_back({cell, digit});
      if (board.digits()[cell] != 0) technique_ = Technique::avoidable_rectangle;
    }
  }

  void offer_to(Findings& found) const {
    if (floor_.empty() || roof_.empty()) return;
    if (roof_.size() == 1) return offer_one_corner(found);
    if (std::has_single_bit(extras_)) offer_one_extra(found);
    for (const int house : rules_.houses_of(roof_[0])) {
      if (roof_.size() != 2 || !board_.is_in(roof_[1], house)) continue;
      offer_locked_digit(found, house);
      offer_subset(found, house);
    }
    for (int corner = 0; corner < 4; ++corner) {
      if (is_floor(corner)) offer_hidden(found, corner);
      if (corner < 2 && is_floor(corner) && is_floor(corner ^ 3)) offer_x_wing(found, corner);
    }
  }

 private:
  [[nodiscard]] bool is_floor(int corner) const { return std::ranges::count(floor_, corners_[corner]) > 0; }

  // Whether two corners are the digit's only places in the house.
  [[nodiscard]] bool is_confined(int house, Digit digit) const {
    const auto is_place = [&](Cell cell) { return board_.allows(cell, digit) && board_.is_in(cell, house); };
    return size_of(board_.places(house, digit)) == 2 && std::ranges::count_if(corners_, is_place) == 2;
  }

  [[nodiscard]] std::optional<int> side(int corner, int other) const {
    return board_.house_holding({corners_[corner], corners_[other]});
  }

  // `limited` is the corners that must have only the pair.
  void offer(Findings& found, double extra, std::vector<Candidate> eliminate,
             const std::vector<Cell>& limited, const std::vector<Premise>& premises,
             const std::string& conclusion) const {
    if (eliminate.empty() || !is_deadly(rules_, pattern_)) return;
    found.offer_removal({technique_, extra}, std::move(eliminate), [&](Step& step) {
      step.premises = premises;
      step.evidence = board_.marks(corners_, pair_);
      show_premises(step, rules_);
      for (const Cell cell : limited) {
        if (board_.digits()[cell] == 0) step.premises.push_back({std::nullopt, cell, pair_});
      }
      std::ranges::copy_if(corners_, std::back_inserter(step.blockers),
                           [&](Cell cell) { return board_.digits()[cell] != 0; });
      step.deadly_pattern = pattern_;
      step.text = fmt::format(
          "If {} all held {}, the two digits could swap{} and the puzzle would have two solutions. As {} {} "
          "no other {}, {}",
          list_cells(rules_, corners_, "and"), list_digits(rules_, pair_, "or"),
          step.blockers.empty() ? "" : ", since none is a clue,", list_cells(rules_, limited, "and"),
          limited.size() == 1 ? "has" : "have", step.blockers.empty() ? "candidates" : "digit", conclusion);
    });
  }

  // Type 1.
  void offer_one_corner(Findings& found) const {
    offer(found, 0, board_.marks(roof_, pair_), floor_, {}, "the fourth corner must be something else: ");
  }

  // Types 2 and 5.
  void offer_one_extra(Findings& found) const {
    const Digit extra = lowest(extras_);
    offer(found, kSeveralCorners, board_.marks_seen_by_all(roof_, extra), floor_, board_.cell_premises(roof_),
          fmt::format("{} must take the only way out, {}, and no cell that sees them all can: ",
                      list_cells(rules_, roof_, "or"), rules_.symbol(extra)));
  }

  // Type 3: the two roof cells act as one cell that has their extra candidates.
  void offer_subset(Findings& found, int house) const {
    const Mask roof = board_.place_of(roof_[0], house) | board_.place_of(roof_[1], house);
    Masks digits_of = board_.candidates_in(house);
    for (const int place : members(roof)) digits_of[place] = 0;
    for (int size = 1; size < kLargestSubset; ++size) {
      for_each_locked_set(digits_of, size, 1, [&](Mask places, Mask own_digits) {
        const Mask digits = own_digits | extras_;
        if (size_of(digits) != size + 1) return;
        const std::vector<Cell> subset = board_.cells_at(house, places);
        std::vector<Premise> premises = board_.cell_premises(roof_);
        for (const Cell cell : subset) premises.push_back({std::nullopt, cell, digits});
        offer(found, kRatingPerSubsetCell * size,
              board_.marks(board_.cells_at(house, board_.all() & ~roof & ~places), digits), floor_, premises,
              fmt::format("{} must be {}. Together with {}, that uses up {} in {}, so ",
                          list_cells(rules_, roof_, "or"), list_digits(rules_, extras_, "or"),
                          list_cells(rules_, subset, "and"), list_digits(rules_, digits, "and"),
                          board_.house(house).name));
      });
    }
  }

  // Type 4.
  void offer_locked_digit(Findings& found, int house) const {
    for (const Digit digit : digits_in(pair_)) {
      if (!is_confined(house, digit)) continue;
      const Mask other = pair_ & ~only(digit);
      offer(
          found, kSeveralCorners, board_.marks(roof_, other), floor_, {board_.house_premise(house, digit)},
          fmt::format("and {} must have its {} in {}, neither of those can be {}: ", board_.house(house).name,
                      rules_.symbol(digit), list_cells(rules_, roof_, "or"), list_digits(rules_, other, "")));
    }
  }

  // Two sides have `digit` only in the rectangle, so `doomed` in any of `cells` would complete it.
  void offer_by_sides(Findings& found, double extra, const std::array<std::optional<int>, 2>& sides,
                      Digit digit, Digit doomed, const std::vector<Cell>& cells,
                      const std::vector<Cell>& limited) const {
    if (!sides[0] || !sides[1] || !is_confined(*sides[0], digit) || !is_confined(*sides[1], digit)) return;
    offer(found, extra, board_.marks(cells, only(doomed)), limited,
          {board_.house_premise(*sides[0], digit), board_.house_premise(*sides[1], digit)},
          fmt::format("and {} have no place for {} outside the rectangle, {} in {} would bring that about: ",
                      list_houses(rules_, {*sides[0], *sides[1]}), rules_.symbol(digit),
                      rules_.symbol(doomed), list_cells(rules_, cells, "or")));
  }

  // The sides are those through the corner opposite a floor cell.
  void offer_hidden(Findings& found, int corner) const {
    const std::array sides{side(corner ^ 3, corner ^ 2), side(corner ^ 3, corner ^ 1)};
    for (const Digit digit : digits_in(pair_))
      offer_by_sides(found, kHidden, sides, digit, lowest(pair_ & ~only(digit)), {corners_[corner ^ 3]},
                     {corners_[corner]});
  }

  // Type 6: the floor is a diagonal, and the sides are parallel.
  void offer_x_wing(Findings& found, int corner) const {
    for (const Digit digit : digits_in(pair_)) {
      for (const int along : {1, 2}) {
        const std::array sides{side(corner, corner ^ along), side(corner ^ 3, corner ^ 3 ^ along)};
        offer_by_sides(found, kSeveralCorners, sides, digit, digit, roof_, floor_);
      }
    }
  }

  const Pencilmarks& board_;
  const Rules& rules_;
  Technique technique_ = Technique::unique_rectangle;
  std::vector<Cell> corners_;
  Mask pair_;
  std::vector<Candidate> pattern_;
  std::vector<Cell> floor_;  // The corners that have only the pair.
  std::vector<Cell> roof_;
  Mask extras_ = 0;
};

void offer_rectangles(const Pencilmarks& board, Findings& found, const std::array<Cell, 4>& corners,
                      const std::vector<Mask>& options) {
  const Mask falling = options[corners[0]] & options[corners[3]];
  const Mask rising = options[corners[1]] & options[corners[2]];
  if (falling == 0 || rising == 0) return;
  for_each_subset(falling | rising, 2, [&](Mask pair) {
    const auto is_floor = [&](Cell cell) { return (options[cell] & ~pair) == 0; };
    if ((pair & falling) != 0 && (pair & rising) != 0 && std::ranges::any_of(corners, is_floor))
      Rectangle(board, corners, pair).offer_to(found);
  });
}

void find_rectangles(const Pencilmarks& board, Findings& found) {
  const Rules& rules = board.rules();
  const int width = rules.width();
  std::vector<Mask> options(rules.cell_count());
  for (const Cell cell : rules.cells()) options[cell] = swappable_in(board, cell);
  for (const Cell first : rules.cells()) {
    if (options[first] == 0) continue;
    for (Cell beside = first + 1; beside % width != 0; ++beside) {
      for (int down = width; options[beside] != 0 && beside + down < width * width; down += width) {
        if (rules.region_of(first) == rules.region_of(beside) ||
            rules.region_of(first) == rules.region_of(first + down))
          offer_rectangles(board, found, {first, beside, first + down, beside + down}, options);
      }
    }
  }
}

// A bivalue universal grave is a deadly pattern that takes in every empty cell.
void find_grave(const Pencilmarks& board, Findings& found) {
  const Rules& rules = board.rules();
  const std::vector<Cell> pairs = board.cells_with(2);
  const std::vector<Cell> triples = board.cells_with(3);
  if (triples.size() != 1 ||
      std::ssize(pairs) + 1 + board.digits().digit_count() != std::ssize(rules.cells()))
    return;
  const Cell cell = triples.front();
  for (const Digit extra : digits_in(board.candidates(cell))) {
    const std::vector<Candidate> others = board.marks(triples, ~only(extra));
    std::vector<Candidate> pattern = board.marks(pairs, board.all());
    pattern.insert(pattern.end(), others.begin(), others.end());
    if (!is_deadly(rules, pattern)) continue;
    found.offer_removal({Technique::bug_plus_one}, others, [&](Step& step) {
      step.premises = board.cell_premises(pairs);
      step.deadly_pattern = pattern;
      step.evidence = {{cell, extra}};
      step.text = fmt::format(
          "Every empty cell but {0} has two candidates. If {0} were {1}, each digit would have two places "
          "wherever it is missing, so any solution could be swapped for a second. The puzzle has only one, "
          "so ",
          rules.name_of(cell), list_digits(rules, board.candidates(cell) & ~only(extra), "or"));
      step.premises.push_back(board.cell_premise(cell));
    });
  }
}

}  // namespace

void find_deadly_patterns(const Pencilmarks& board, Findings& found) {
  if (found.wants({Technique::unique_rectangle})) find_rectangles(board, found);
  if (found.wants({Technique::bug_plus_one})) find_grave(board, found);
}

}  // namespace sudokusnap::techniques
