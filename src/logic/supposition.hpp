// What follows from supposing a digit, by singles alone, and which earlier digits each consequence needs.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "logic/pencilmarks.hpp"

namespace sudokusnap::logic {

// Every rule is a demand that exactly one of nine marks is true: a cell demands a digit, and a unit demands a
// place for each digit. That makes naked and hidden singles the same thing.
using Mark = int;    // cell * 9 + digit - 1
using Demand = int;  // A cell; or 81 + unit * 9 + digit - 1.

inline constexpr int kMarks = kCells * kSide;
inline constexpr int kMostDemands = kCells + (kFirstDiagonal + 2) * kSide;

constexpr Candidate candidate_of(Mark mark) {
  return {mark / kSide, static_cast<Digit>(mark % kSide + 1)};
}
constexpr bool is_cell(Demand demand) {
  return demand < kCells;
}
constexpr int unit_of(Demand demand) {
  return (demand - kCells) / kSide;
}
constexpr Digit digit_of(Demand demand) {
  return static_cast<Digit>((demand - kCells) % kSide + 1);
}

// The marks and demands that are open on a board.
struct OpenDemands {
  explicit OpenDemands(const Pencilmarks& board);

  std::array<std::vector<Mark>, kMostDemands> marks_of;
  std::array<std::vector<Demand>, kMarks> demands_of;
};

// A digit that was supposed, or forced as the last mark of `reason`.
struct Link {
  Mark mark;
  Demand reason;
};

class Supposition {
 public:
  // Links, by their place in the trail.
  using Links = std::bitset<kCells>;

  explicit Supposition(const OpenDemands& open);

  // Places the mark and then the singles that follow, those with the shortest argument first, leaving out
  // any that needs more than `longest` links. Gives the demand that is left with no mark, if there is one.
  std::optional<Demand> suppose(Mark mark, int longest = kCells);

  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] Link link(int place) const { return {trail_[place].mark, trail_[place].reason}; }
  [[nodiscard]] int count_left(Demand demand) const { return left_[demand]; }
  [[nodiscard]] std::vector<Mark> marks_left(Demand demand) const;
  // The links without which the demand would have more marks left.
  [[nodiscard]] Links support(Demand demand) const;

 private:
  struct Entry {
    std::int16_t mark;
    std::int16_t reason;
    Links needs;  // Itself included.
  };
  struct Single {
    Demand demand;
    int cost;  // Links in its support.
  };
  static constexpr std::int8_t kOpen = -1;
  static constexpr std::int8_t kPlaced = -2;

  std::optional<Demand> place(Mark mark, Demand reason, Links needs, std::vector<Single>& singles);

  const OpenDemands* open_;
  std::array<std::uint8_t, kMostDemands> left_;
  std::array<std::int8_t, kMarks> removed_by_;  // A place in the trail, kOpen or kPlaced.
  std::array<Entry, kCells> trail_{};
  int length_ = 0;
};

}  // namespace sudokusnap::logic
