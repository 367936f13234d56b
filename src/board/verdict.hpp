// What the tool concludes about one puzzle, and how an input fails.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/board.hpp"

namespace sudokusnap {

enum class Status { solved, error, no_grid, unsolvable, ambiguous, uncertain };

constexpr std::string_view to_string(Status status) {
  constexpr std::array<std::string_view, 6> kWords{"solved",     "error",     "no_grid",
                                                   "unsolvable", "ambiguous", "uncertain"};
  return kWords[static_cast<int>(status)];
}

// A cell where the rules overruled the first reading. 0 is empty.
struct Repair {
  Cell cell;
  Digit read;
  Digit used;
};

// A player's wrong entry.
struct Mistake {
  Cell cell;
  Digit entered;
  Digit correct;
};

struct Verdict {
  Status status = Status::uncertain;
  std::string reason;   // A stable word for the cause. Empty when solved.
  std::string message;  // What to try. May be empty when solved.
  Variant variant = Variant::classic;
  Grid givens{};
  Grid entries{};
  std::optional<Grid> solution;  // Only when solved.
  int solution_count = 0;
  bool count_capped = false;
  std::vector<Grid> examples;  // Only when ambiguous.
  std::vector<Repair> repairs;
  std::vector<Mistake> mistakes;
  std::vector<Cell> conflicts;
  std::vector<Cell> doubtful;
  double confidence = 1;  // That the givens are read right.
};

// An input or output that cannot be used. `reason` is the record's stable word, such as "corrupt"; the
// message gives the cause and its remedy, and leaves naming the input to the caller.
class Failure : public std::runtime_error {
 public:
  Failure(std::string reason, const std::string& message)
      : std::runtime_error(message), reason_(std::move(reason)) {}

  [[nodiscard]] const std::string& reason() const { return reason_; }

 private:
  std::string reason_;
};

}  // namespace sudokusnap
