// The rule of 45. The digits of some houses have a known total, and so have the cages that roughly cover
// them. The difference is in the innies, which those cages miss, and the outies, where they stick out.
#include <fmt/core.h>

#include <algorithm>

#include "base/words.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

// In a 9×9 grid, what more houses would say is said by the others.
constexpr int kMostHouses = 4;
// Empty innies and outies together. With more, a sum seldom rules anything out.
constexpr std::size_t kMostCells = 5;

constexpr double kRatingPerHouse = 0.05;
constexpr double kRatingPerSummedCell = 0.4;
constexpr double kRatingOfDifference = 0.4;
constexpr double kRatingOfNeededDigit = 0.5;

// Which of the cages that cross the edge of the houses are counted.
enum class Counted { none, all, mostly_inside };

struct Balance {
  int of_houses = 0;
  int of_cages = 0;
  bool has_innies = false;  // Filled or not.
  bool has_outies = false;
  std::vector<Cell> crossing;  // The first cell of each counted cage that sticks out.
  std::vector<Cell> filled;    // The innies and outies that have their digits.
  Sum open;                    // Empty innies less empty outies, or just the outies.
};

Balance balance_of(const Pencilmarks& board, const std::vector<int>& houses, const CellSet& area,
                   Counted counted) {
  Balance balance{.of_houses = static_cast<int>(houses.size()) * board.side() * (board.side() + 1) / 2};
  CellSet covered;
  for (const Cage& cage : board.rules().cages()) {
    int inside = 0;
    int lean = 0;
    for (const Cell cell : cage.cells) {
      inside += int{area[cell]};
      if (board.digits()[cell] == 0) lean += area[cell] ? 1 : -1;
    }
    const bool crosses = inside < std::ssize(cage.cells);
    if (inside == 0 ||
        (crosses && (counted == Counted::none || (counted == Counted::mostly_inside && lean <= 0))))
      continue;
    if (crosses) balance.crossing.push_back(cage.cells.front());
    balance.of_cages += cage.sum;
    for (const Cell cell : cage.cells) covered.set(cell);
  }
  Sum& open = balance.open;
  open.total = balance.of_houses - balance.of_cages;
  for (const Cell cell : board.rules().cells()) {
    if (area[cell] == covered[cell]) continue;
    (area[cell] ? balance.has_innies : balance.has_outies) = true;
    open.total += area[cell] ? -board.digits()[cell] : board.digits()[cell];
    (board.digits()[cell] != 0 ? balance.filled : area[cell] ? open.added : open.subtracted).push_back(cell);
  }
  if (open.added.empty()) open = {open.subtracted, {}, -open.total};
  return balance;
}

using Choices = std::array<Mask, kMostCells>;

// Whether the cells from `next` on can make `left`. The first `added` of them are added, and the rest
// subtracted.
bool completes(const Pencilmarks& board, const std::vector<Cell>& cells, std::size_t added,
               const Choices& choices, std::size_t next, int left) {
  int least = 0;
  int most = 0;
  for (std::size_t i = next; i < cells.size(); ++i) {
    if (choices.at(i) == 0) return false;
    const int low = lowest(choices[i]);
    const int high = highest(choices[i]);
    least += i < added ? low : -high;
    most += i < added ? high : -low;
  }
  if (left < least || left > most) return false;
  if (next >= std::min(cells.size(), choices.size())) return true;
  for (const int digit : digits_in(choices[next])) {
    Choices later = choices;
    for (std::size_t i = next + 1; i < cells.size(); ++i) {
      if (board.peers(cells[next])[cells[i]]) later.at(i) &= ~only(digit);
    }
    if (completes(board, cells, added, later, next + 1, next < added ? left - digit : left + digit))
      return true;
  }
  return false;
}

// The candidates that take part in no way of making the sum, whose cells are `cells`.
std::vector<Candidate> unusable_in(const Pencilmarks& board, const Sum& sum, const std::vector<Cell>& cells) {
  std::vector<Candidate> marks = board.marks(cells, board.all());
  std::erase_if(marks, [&](Candidate mark) {
    Choices choices{};
    for (std::size_t i = 0; i < cells.size(); ++i)
      choices[i] = cells[i] == mark.cell ? only(mark.digit) : board.candidates(cells[i]);
    return completes(board, cells, sum.added.size(), choices, 0, sum.total);
  });
  return marks;
}

// Whether every way of making the sum has the digit.
bool is_needed(const Pencilmarks& board, const Sum& sum, const std::vector<Cell>& cells, Digit digit) {
  Choices choices{};
  for (std::size_t i = 0; i < cells.size(); ++i) choices[i] = board.candidates(cells[i]) & ~only(digit);
  return !completes(board, cells, sum.added.size(), choices, 0, sum.total);
}

std::string comparison(int difference) {
  return difference == 0 ? "the same as"
                         : fmt::format("{} {} than", std::abs(difference), difference > 0 ? "more" : "less");
}

std::string argument(const Pencilmarks& board, const std::vector<int>& houses, const Balance& balance) {
  const Rules& rules = board.rules();
  std::string text =
      fmt::format("The digits of {} add up to {}. ", list_houses(rules, houses), balance.of_houses);
  const int difference = balance.of_houses - balance.of_cages;
  if (!balance.has_outies) {
    text += fmt::format("The cages wholly inside make {}, which leaves {} for the rest", balance.of_cages,
                        difference);
  } else if (!balance.has_innies) {
    text +=
        fmt::format("The cages there make {}, so what sticks out comes to {}", balance.of_cages, -difference);
  } else {
    text += fmt::format(
        "The cages wholly inside, with the {} at {}, make {}, so what they miss comes to {} what sticks out",
        balance.crossing.size() == 1 ? "one" : "ones", list_cells(rules, balance.crossing, "and"),
        balance.of_cages, comparison(difference));
  }
  const Sum& open = balance.open;
  std::vector<std::string> known;
  for (const Cell cell : balance.filled)
    known.push_back(fmt::format("{} in {}", rules.symbol(board.digits()[cell]), rules.name_of(cell)));
  text += known.empty()               ? ". So "
          : known.size() > kMostCells ? ". With the digits already there, "
                                      : fmt::format(". With {}, ", listed(known, "and"));
  text += list_cells(rules, open.added, "and") + " must ";
  if (!open.subtracted.empty()) {
    return text +
           fmt::format("come to {} {}.", comparison(open.total), list_cells(rules, open.subtracted, "and"));
  }
  return text + fmt::format("{} {}.", open.added.size() == 1 ? "be" : "add up to", open.total);
}

void offer_area(const Pencilmarks& board, Findings& found, const std::vector<int>& houses) {
  const double extra = kRatingPerHouse * static_cast<double>(houses.size() - 1);
  if (!found.wants({Technique::innie_or_outie, extra})) return;
  CellSet area;
  for (const int house : houses) {
    for (const Cell cell : board.house(house).cells) area.set(cell);
  }
  for (const Counted counted : {Counted::none, Counted::all, Counted::mostly_inside}) {
    const Balance balance = balance_of(board, houses, area, counted);
    const Sum& open = balance.open;
    const std::size_t cells = open.added.size() + open.subtracted.size();
    if (cells == 0 || cells > kMostCells || balance.of_cages == 0) continue;
    const auto describe = [&](Step& step) {
      step.sums = {open};
      step.houses = houses;
      step.blockers = balance.filled;
      step.text = argument(board, houses, balance);
    };
    if (cells == 1) {
      found.offer_digit({Technique::innie_or_outie, extra},
                        {open.added.front(), static_cast<Digit>(open.total)}, describe);
      continue;
    }
    const Rank rank{Technique::innies_and_outies, extra +
                                                      kRatingPerSummedCell * static_cast<double>(cells - 2) +
                                                      (open.subtracted.empty() ? 0 : kRatingOfDifference)};
    if (!found.wants(rank)) continue;
    std::vector<Cell> both = open.added;
    both.insert(both.end(), open.subtracted.begin(), open.subtracted.end());
    found.offer_removal(rank, unusable_in(board, open, both), [&](Step& step) {
      describe(step);
      step.premises = board.cell_premises(both);
      step.text += " Some of their candidates leave no way to do that: ";
    });
    const Rank further{rank.technique, rank.extra + kRatingOfNeededDigit};
    if (!found.wants(further)) continue;
    for (const Digit digit : digits_in(board.all())) {
      if (!is_needed(board, open, both, digit)) continue;
      const std::vector<Cell> places = board.holders_among(both, digit);
      found.offer_removal(further, board.marks_seen_by_all(places, digit), [&](Step& step) {
        describe(step);
        step.premises = board.cell_premises(both);
        step.text +=
            fmt::format(" Every way to do that puts {0} in {1}, so no cell that sees them all can be {0}: ",
                        board.rules().symbol(digit), list_cells(board.rules(), places, "or"));
      });
    }
  }
}

}  // namespace

void find_innies_and_outies(const Pencilmarks& board, Findings& found) {
  if (board.rules().cages().empty() || !found.wants({Technique::innie_or_outie})) return;
  // Most areas cut too many cages, which a count of each cage's empty cells in each house shows quickly.
  const std::vector<Cage>& cages = board.rules().cages();
  std::vector<int> empty(cages.size());
  std::vector<std::vector<int>> empty_in(board.house_count(), empty);
  for (std::size_t cage = 0; cage < cages.size(); ++cage) {
    for (const Cell cell : cages[cage].cells) {
      if (board.digits()[cell] != 0) continue;
      ++empty[cage];
      for (const int house : board.rules().houses_of(cell)) ++empty_in[house][cage];
    }
  }
  std::vector<int> inside;
  const auto offer = [&](int first, Mask chosen) {
    inside.assign(cages.size(), 0);
    for (const int house : members(chosen))
      std::ranges::transform(inside, empty_in[first + house], inside.begin(), std::plus());
    std::size_t fewest = 0;
    for (std::size_t cage = 0; cage < cages.size(); ++cage)
      fewest += std::min(inside[cage], empty[cage] - inside[cage]);
    if (fewest > kMostCells) return;
    std::vector<int> houses;
    for (const int house : members(chosen)) houses.push_back(first + house);
    offer_area(board, found, houses);
  };
  for (int count = 1; count <= kMostHouses; ++count) {
    for (const int first : board.first_lines()) {
      for (Mask band = (1U << count) - 1; band < board.all(); band <<= 1) offer(first, band);
    }
    for_each_subset(board.all(), count, [&](Mask regions) { offer(board.region_house_of(0), regions); });
  }
}

}  // namespace sudokusnap::techniques
