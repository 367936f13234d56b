// All that one digit's places say by themselves. Pattern overlay finds the places that no way of placing the
// digit uses. A complex fish, franken or mutant, is the reason for most of them: N houses need the digit, and
// but for their fins have it in fewer than N others.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

constexpr std::size_t kLargestFish = 4;
constexpr double kRatingPerBase = 0.2;

class DigitPlaces {
 public:
  // A bit for each cell that allows the digit. With more cells than bits, hardly anything is ruled out yet.
  using Places = std::uint64_t;
  static constexpr std::size_t kMost = 64;

  DigitPlaces(const Pencilmarks& board, Digit digit)
      : board_(board),
        digit_(digit),
        marks_(board.marks_among(~CellSet(), digit)),
        in_(board.house_count()),
        seen_(marks_.size()) {
    for (std::size_t i = 0; i < marks_.size(); ++i) {
      for (const int house : board.rules().houses_of(marks_[i].cell)) in_[house] |= Places{1} << i;
      for (std::size_t j = 0; j < marks_.size(); ++j)
        seen_[i] |= Places{board.peers(marks_[i].cell)[marks_[j].cell]} << j;
    }
    for (int house = 0; house < board.house_count(); ++house) {
      if (in_[house] != 0) needy_.push_back(house);
    }
  }

  [[nodiscard]] Places unusable() const {
    Places used = 0;
    Places dead = 0;
    for (std::size_t i = 0; i < marks_.size(); ++i) {
      const Places place = Places{1} << i;
      if ((used & place) != 0) continue;
      const Places overlay = completed(place, ~(seen_[i] | dead));
      (overlay == 0 ? dead : used) |= overlay | place;
    }
    return dead;
  }

  [[nodiscard]] std::vector<Cell> cells_of(Places places) const {
    std::vector<Cell> cells;
    for (const int place : members(places)) cells.push_back(marks_[place].cell);
    return cells;
  }

  void offer_to(Findings& found) {
    const Places targets = unusable();
    for (const int target : members(targets)) {
      for (std::size_t size = 2; size <= kLargestFish && found.wants(rank_of(size)); ++size) {
        bases_.clear();
        covers_.clear();
        if (!find_bases(target, size, 0, 0)) continue;
        offer_fish(found);
        break;
      }
    }
    found.offer_removal({Technique::pattern_overlay}, board_.marks(cells_of(targets), only(digit_)),
                        [&](Step& step) {
                          for (const int house : needy_)
                            step.premises.push_back(board_.house_premise(house, digit_));
                          step.text = fmt::format(
                              "Try every way to place all the missing {0}s, one in each house. Some of the "
                              "places for {0} are never used, so ",
                              board_.rules().symbol(digit_));
                        });
  }

 private:
  static Rank rank_of(std::size_t bases) {
    return {Technique::complex_fish, kRatingPerBase * static_cast<double>(bases - 2)};
  }

  // A place in every house, with those of `chosen` and otherwise from `open`. None if there is no way.
  [[nodiscard]] Places completed(Places chosen, Places open) const {
    Places options = 0;
    for (const int house : needy_) {
      if ((in_[house] & chosen) != 0) continue;
      const Places left = in_[house] & open;
      if (left == 0) return 0;
      if (options == 0 || std::has_single_bit(left)) options = left;
    }
    if (options == 0) return chosen;
    for (const int place : members(options)) {
      const Places overlay = completed(chosen | Places{1} << place, open & ~seen_[place]);
      if (overlay != 0) return overlay;
    }
    return 0;
  }

  // `body` is the places of the bases so far that the target does not see. No two bases share any.
  bool find_bases(int target, std::size_t size, std::size_t next, Places body) {
    if (bases_.size() == size) return find_covers(body);
    for (; next < needy_.size(); ++next) {
      const Places places = in_[needy_[next]] & ~seen_[target];
      if ((places & (body | Places{1} << target)) != 0) continue;
      bases_.push_back(needy_[next]);
      if (find_bases(target, size, next + 1, body | places)) return true;
      bases_.pop_back();
    }
    return false;
  }

  bool find_covers(Places body) {
    if (body == 0 || covers_.size() + 1 == bases_.size()) return body == 0;
    return std::ranges::any_of(board_.rules().houses_of(marks_[std::countr_zero(body)].cell), [&](int house) {
      covers_.push_back(house);
      if (find_covers(body & ~in_[house])) return true;
      covers_.pop_back();
      return false;
    });
  }

  void offer_fish(Findings& found) {
    if (covers_.empty()) return;
    Places covered = 0;
    for (const int house : covers_) covered |= in_[house];
    // A place in two bases would serve both, so it is a fin too.
    Places fins = 0;
    for (const int house : bases_) {
      fins |= in_[house] & ~covered;
      covered &= ~in_[house];
    }
    const std::vector<Cell> cells = cells_of(fins);
    std::ranges::sort(covers_);
    found.offer_removal(rank_of(bases_.size()), board_.marks_seen_by_all(cells, digit_), [&](Step& step) {
      const Rules& rules = board_.rules();
      step.houses = bases_;
      for (const int house : bases_) step.premises.push_back(board_.house_premise(house, digit_));
      step.text = fmt::format(
          "Each of {0} needs its own {1}. Apart from {2}, their places for it all lie in {3}, which can "
          "supply only {4} of those {5}. So {6} is {1}, and no cell that sees them all can be: ",
          list_houses(rules, bases_), rules.symbol(digit_), list_cells(rules, cells, "and"),
          list_houses(rules, covers_), covers_.size(), bases_.size(), list_cells(rules, cells, "or"));
    });
  }

  const Pencilmarks& board_;
  Digit digit_;
  std::vector<Candidate> marks_;
  std::vector<Places> in_;    // Each house.
  std::vector<Places> seen_;  // By each place.
  std::vector<int> needy_;    // The houses that lack the digit.
  std::vector<int> bases_;
  std::vector<int> covers_;
};

}  // namespace

CellSet unusable_places(const Pencilmarks& board, Digit digit) {
  if (board.holders(digit).count() > DigitPlaces::kMost) return board.holders(digit);
  const DigitPlaces places(board, digit);
  CellSet cells;
  for (const Cell cell : places.cells_of(places.unusable())) cells.set(cell);
  return cells;
}

void find_complex_fish(const Pencilmarks& board, Findings& found) {
  for (Digit digit = 1; digit <= board.side() && found.wants({Technique::complex_fish}); ++digit) {
    if (board.holders(digit).count() <= DigitPlaces::kMost) DigitPlaces(board, digit).offer_to(found);
  }
}

}  // namespace sudokusnap::techniques
