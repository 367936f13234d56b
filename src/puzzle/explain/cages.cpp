// What a cage's sum allows.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

#include "base/words.hpp"
#include "explain/techniques.hpp"

namespace sudokusnap::techniques {
namespace {

constexpr Rank kBySumAlone{Technique::cage_combinations};
constexpr Rank kByCandidates{Technique::cage_combinations, 0.3};
constexpr Rank kDigitInEvery{Technique::cage_combinations, 0.5};
constexpr Rank kDigitFromHouse{Technique::cage_combinations, 0.7};
constexpr Rank kBlockedCombination{Technique::cage_overlap};
constexpr Rank kUsedUpTogether{Technique::cage_overlap, 0.2};

// A cell with more candidates seldom gets in a cage's way.
constexpr int kMostInSharingCell = 3;
// A sentence with more combinations than this is harder to read than to work out.
constexpr std::size_t kMostListed = 6;

// A test of the digits in the first few cells of a filling.
struct Condition {
  std::size_t cells = 0;
  std::function<bool(Mask)> holds = [](Mask) { return true; };
};

// The ways to fill some cells with different digits that make a sum.
class Fillings {
 public:
  Fillings(std::vector<Mask> choices, int total, Condition condition = {})
      : usable(choices.size()),
        choices_(std::move(choices)),
        condition_(std::move(condition)),
        completes_(std::reduce(choices_.begin(), choices_.end(), 0U, std::bit_or()) + 1) {
    complete(0, total);
  }

  // In any of the combinations.
  [[nodiscard]] Mask digits() const { return std::reduce(usable.begin(), usable.end(), 0U, std::bit_or()); }

  std::vector<Mask> usable;  // For each cell.
  std::vector<Mask> combinations;
  std::vector<Mask> beginnings;  // The sets of digits that the cells of the condition can have.

 private:
  // The digits used so far settle both the next cell and what is left of the sum.
  bool complete(Mask used, int left) {
    if (const std::optional<bool> known = completes_[used]) return *known;
    const std::size_t cell = size_of(used);
    const bool is_allowed = cell != condition_.cells || condition_.holds(used);
    bool completes = is_allowed && cell == choices_.size() && left == 0;
    if (completes) combinations.push_back(used);
    const Mask open = is_allowed && cell < choices_.size() ? choices_[cell] & ~used : 0;
    for (const int digit : digits_in(open)) {
      if (digit > left) break;
      if (!complete(used | only(digit), left - digit)) continue;
      usable[cell] |= only(digit);
      completes = true;
    }
    if (completes && cell == condition_.cells) beginnings.push_back(used);
    completes_[used] = completes;
    return completes;
  }

  std::vector<Mask> choices_;
  Condition condition_;
  std::vector<std::optional<bool>> completes_;  // By the digits used.
};

// "1+5 or 2+4".
std::string list_combinations(std::vector<Mask> combinations) {
  std::ranges::sort(combinations, {}, list_of);
  std::vector<std::string> sums;
  sums.reserve(combinations.size());
  for (const Mask combination : combinations)
    sums.push_back(fmt::format("{}", fmt::join(list_of(combination), "+")));
  return listed(sums, "or");
}

std::vector<Mask> candidates_of(const Pencilmarks& board, const std::vector<Cell>& cells) {
  std::vector<Mask> candidates(cells.size());
  std::ranges::transform(cells, candidates.begin(), [&](Cell cell) { return board.candidates(cell); });
  return candidates;
}

std::vector<Candidate> unusable_in(const Pencilmarks& board, const std::vector<Cell>& cells,
                                   const Fillings& fillings) {
  std::vector<Candidate> marks;
  for (std::size_t i = 0; i < cells.size(); ++i)
    std::ranges::copy(board.marks({cells[i]}, ~fillings.usable[i]), std::back_inserter(marks));
  return marks;
}

// What a cage needs from its empty cells.
Sum open_sum(const Pencilmarks& board, const Cage& cage) {
  Sum sum{.total = cage.sum};
  for (const Cell cell : cage.cells) {
    sum.total -= board.digits()[cell];
    if (board.digits()[cell] == 0) sum.added.push_back(cell);
  }
  return sum;
}

std::string cage_name(const Rules& rules, const Cage& cage) {
  return fmt::format("cage of {} at {}", cage.sum, rules.name_of(cage.cells.front()));
}

// The empty cells of a cage.
class OpenCage {
 public:
  OpenCage(const Pencilmarks& board, const Cage& cage)
      : board_(board),
        rules_(board.rules()),
        cage_(cage),
        sum_(open_sum(board, cage)),
        candidates_(candidates_of(board, sum_.added)),
        unused_(board.all()) {
    for (const Cell cell : cage.cells) {
      if (board.digits()[cell] != 0) unused_ &= ~only(board.digits()[cell]);
    }
  }

  void offer_to(Findings& found) const {
    if (candidates_.size() == 1) offer_last_cell(found);
    if (candidates_.size() < 2 || !found.wants(kBySumAlone)) return;
    const Fillings any(std::vector(candidates_.size(), unused_), sum_.total);
    found.offer_removal(kBySumAlone, unusable(any), [&](Step& step) {
      describe(step,
               fmt::format("With no digit twice in the cage, that can only be done {}, so ", ways(any)));
    });
    if (!found.wants(kByCandidates)) return;

    // Whether the cells have these makes no difference.
    const Mask useless = board_.all() & ~any.usable.front();
    const Fillings fitting(candidates_, sum_.total);
    found.offer_removal(kByCandidates, unusable(fitting), [&](Step& step) {
      describe(step, fmt::format("Their candidates can only do that {}{}, so ", ways(fitting),
                                 order_matters(step, fitting)));
      limit_cells(step, useless);
    });
    const Mask in_every =
        std::reduce(fitting.combinations.begin(), fitting.combinations.end(), board_.all(), std::bit_and());
    for (const Digit digit : digits_in(in_every)) offer_digit_in_every(found, fitting, useless, digit);
    for (const Digit digit : digits_in(unused_ & ~in_every)) offer_digit_from_house(found, useless, digit);
  }

 private:
  [[nodiscard]] std::string name() const { return cage_name(rules_, cage_); }

  [[nodiscard]] std::vector<Candidate> unusable(const Fillings& fillings) const {
    return unusable_in(board_, sum_.added, fillings);
  }

  // "as 1+5 or 2+4".
  [[nodiscard]] std::string ways(const Fillings& fillings) const {
    if (fillings.combinations.size() <= kMostListed) return "as " + list_combinations(fillings.combinations);
    return fmt::format("in {} ways, from {}", fillings.combinations.size(),
                       list_digits(rules_, fillings.digits(), "and"));
  }

  static std::string_view order_matters(const Step& step, const Fillings& fillings) {
    const auto is_used = [&](Candidate mark) { return (fillings.digits() & only(mark.digit)) != 0; };
    return std::ranges::any_of(step.eliminate, is_used) ? ", and not in every order" : "";
  }

  void limit_cells(Step& step, Mask useless) const {
    for (const Cell cell : sum_.added)
      step.premises.emplace_back(board_.cell_premise(cell)).allowed |= useless;
  }

  void describe(Step& step, const std::string& conclusion) const {
    step.sums = {sum_};
    step.evidence = board_.marks(sum_.added, board_.all());
    step.text = fmt::format("The {} needs {}{} from {}. {}", name(), sum_.total,
                            sum_.total == cage_.sum ? "" : " more", list_cells(rules_, sum_.added, "and"),
                            conclusion);
  }

  void offer_last_cell(Findings& found) const {
    const Candidate last{sum_.added.front(), static_cast<Digit>(sum_.total)};
    found.offer_digit({Technique::cage_sum}, last, [&](Step& step) {
      step.sums = {sum_};
      step.text = cage_.cells.size() == 1
                      ? fmt::format("The {} is a single cell, so that is its digit.", name())
                      : fmt::format("The only empty cell in the {} is {}, so it takes the missing {}.",
                                    name(), rules_.name_of(last.cell), rules_.symbol(last.digit));
    });
  }

  void offer_digit_in_every(Findings& found, const Fillings& fitting, Mask useless, Digit digit) const {
    const std::vector<Cell> places = board_.holders_among(sum_.added, digit);
    found.offer_removal(kDigitInEvery, board_.marks_seen_by_all(places, digit), [&](Step& step) {
      describe(step, fmt::format("Their candidates can only do that {0}, always with {1}. So {2} is {1}, and "
                                 "no cell that sees them all can be: ",
                                 ways(fitting), rules_.symbol(digit), list_cells(rules_, places, "or")));
      limit_cells(step, useless);
    });
  }

  void offer_digit_from_house(Findings& found, Mask useless, Digit digit) const {
    for (int house = 0; house < board_.house_count() && found.wants(kDigitFromHouse); ++house) {
      const auto is_place = [&](Cell cell) {
        return board_.allows(cell, digit) && board_.is_in(cell, house);
      };
      const int count = size_of(board_.places(house, digit));
      if (count == 0 || count > std::ssize(sum_.added) ||
          std::ranges::count_if(sum_.added, is_place) != count)
        continue;
      const Fillings fitting(candidates_, sum_.total,
                             {candidates_.size(), [&](Mask used) { return (used & only(digit)) != 0; }});
      found.offer_removal(kDigitFromHouse, unusable(fitting), [&](Step& step) {
        describe(
            step,
            fmt::format(
                "They hold every place for {} in {}, and with it their candidates can only do that {}{}, so ",
                rules_.symbol(digit), board_.house(house).name, ways(fitting), order_matters(step, fitting)));
        limit_cells(step, useless);
        step.premises.push_back(board_.house_premise(house, digit));
        step.houses = {house};
      });
    }
  }

  const Pencilmarks& board_;
  const Rules& rules_;
  const Cage& cage_;
  Sum sum_;
  std::vector<Mask> candidates_;
  Mask unused_;
};

// What a cage, or a cell by itself, puts in one house.
struct Share {
  const Cage* cage;
  Sum sum;  // With the cells inside the house first.
  std::size_t inside;
  std::vector<Mask> choices;  // The sets of digits that those can have.

  [[nodiscard]] std::span<const Cell> cells() const { return std::span(sum.added).first(inside); }
};

// Those with few enough choices to list, the cages first.
std::vector<Share> shares_of(const Pencilmarks& board, int house) {
  std::vector<Share> shares;
  for (const Cage& cage : board.rules().cages()) {
    const auto is_inside = [&](Cell cell) { return board.digits()[cell] == 0 && board.is_in(cell, house); };
    const std::size_t inside = std::ranges::count_if(cage.cells, is_inside);
    if (inside < 2) continue;
    Sum sum = open_sum(board, cage);
    std::stable_partition(sum.added.begin(), sum.added.end(), is_inside);
    const Fillings fillings(candidates_of(board, sum.added), sum.total, {inside});
    if (fillings.beginnings.size() <= kMostListed)
      shares.push_back({&cage, sum, inside, fillings.beginnings});
  }
  for (const Cell cell : board.cells_at(house, board.empty_places(house))) {
    if (size_of(board.candidates(cell)) > kMostInSharingCell) continue;
    Share& share = shares.emplace_back(Share{nullptr, {.added = {cell}}, 1});
    for (const Digit digit : digits_in(board.candidates(cell))) share.choices.push_back(only(digit));
  }
  return shares;
}

void describe_overlap(Step& step, const Pencilmarks& board, int house, const Share& first,
                      const Share& second) {
  const Rules& rules = board.rules();
  std::vector<std::string> claims;
  for (const Share* share : {&first, &second}) {
    const std::string cells = list_cells(rules, {share->cells().begin(), share->cells().end()}, "and");
    const std::string choices = list_combinations(share->choices);
    claims.push_back(share->cage == nullptr ? fmt::format("{} is {}", cells, choices)
                                            : fmt::format("the {} puts {} in {}",
                                                          cage_name(rules, *share->cage), choices, cells));
    if (share->cage != nullptr) step.sums.push_back(share->sum);
    std::ranges::copy(board.cell_premises(share->sum.added), std::back_inserter(step.premises));
  }
  step.houses = {house};
  step.text = fmt::format("In {}, {}, and {}. They cannot share a digit, so ", board.house(house).name,
                          claims[0], claims[1]);
}

// The first is a cage.
void offer_overlap(const Pencilmarks& board, Findings& found, int house, const Share& first,
                   const Share& second) {
  std::vector<Mask> blocked = first.choices;
  Mask always_used = board.all();
  for (const Mask own : first.choices) {
    for (const Mask other : second.choices) {
      if ((own & other) != 0) continue;
      std::erase(blocked, own);
      always_used &= own | other;
    }
  }
  if (!blocked.empty()) {
    const Fillings left(candidates_of(board, first.sum.added), first.sum.total,
                        {first.inside, [&](Mask used) { return std::ranges::count(blocked, used) == 0; }});
    found.offer_removal(kBlockedCombination, unusable_in(board, first.sum.added, left), [&](Step& step) {
      describe_overlap(step, board, house, first, second);
      step.text += fmt::format("the {}cage cannot use {}: ", second.cage == nullptr ? "" : "first ",
                               list_combinations(blocked));
    });
  }
  if (always_used == 0) return;
  std::vector<Cell> rest = board.house(house).cells;
  std::erase_if(rest, [&](Cell cell) {
    return std::ranges::count(first.cells(), cell) + std::ranges::count(second.cells(), cell) > 0;
  });
  found.offer_removal(kUsedUpTogether, board.marks(rest, always_used), [&](Step& step) {
    describe_overlap(step, board, house, first, second);
    step.text +=
        fmt::format("between them they always use {}: ", list_digits(board.rules(), always_used, "and"));
  });
}

}  // namespace

void find_cage_overlaps(const Pencilmarks& board, Findings& found) {
  if (board.rules().cages().empty()) return;
  for (int house = 0; house < board.house_count() && found.wants(kBlockedCombination); ++house) {
    const std::vector<Share> shares = shares_of(board, house);
    for (const Share& first : shares) {
      for (const Share& second : shares) {
        if (first.cage != nullptr && std::ranges::count(first.cage->cells, second.sum.added.front()) == 0)
          offer_overlap(board, found, house, first, second);
      }
    }
  }
}

void find_cage_combinations(const Pencilmarks& board, Findings& found) {
  for (const Cage& cage : board.rules().cages()) {
    if (found.wants({Technique::cage_sum})) OpenCage(board, cage).offer_to(found);
  }
}

}  // namespace sudokusnap::techniques
