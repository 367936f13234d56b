#include "explain/refutation.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <limits>
#include <utility>

#include "board/candidates.hpp"

namespace sudokusnap::techniques {
namespace {

// A trial that uncovers no digit counts as this many links longer. Without it, the explanation fills with
// short trials that lead nowhere.
constexpr int kLinksWorthADigit = 6;

// In choosing where to split, a case that fails at once outweighs one that forces this many digits.
constexpr int kPromiseOfFailure = 162;

// In one proof, and in the search for one. Samples of the hardest published 9×9 puzzles need up to 7 and
// 2,000.
constexpr int kMostSplits = 63;
constexpr int kMostSplitsTried = 50'000;
// Each split costs far more under constraints, and a puzzle that needs many is past explaining this way.
constexpr int kMostSplitsTriedUnderConstraints = 8;

constexpr int kUnlimited = std::numeric_limits<int>::max() / 2;

// What follows from supposing a digit, by singles and by each constraint alone, and which earlier links each
// consequence needs.
class ForcingNet {
 public:
  // More than a 9×9 grid has cells, and far more than anybody would follow.
  static constexpr int kMostLinks = 127;
  // Links, by their place in the trail.
  using Links = std::bitset<kMostLinks>;

  explicit ForcingNet(const ExactCover& cover) : cover_(&cover), removed_by_(cover.items_of.size(), kOpen) {
    for (const std::vector<Option>& options : cover.options_of) {
      if (options.size() == 1) waiting_.push_back({static_cast<Item>(left_.size()), 0});
      left_.push_back(options.size());
    }
  }

  // Places the option and then what follows, that with the shortest argument first, leaving out any that
  // needs more than `longest` links. Gives the item that cannot be met, if there is one. The trail must not
  // be full.
  std::optional<Item> suppose(Option option, int longest = kMostLinks) {
    waiting_.reserve(kMostLinks);
    trail_.reserve(kMostLinks);
    place({option, cover_->candidate_of(option).cell}, {});
    while (broken_.item < 0 && !waiting_.empty() && length() < kMostLinks) {
      const auto cheapest = std::ranges::min_element(waiting_, {}, &Waiting::cost);
      const auto [item, cost] = *cheapest;
      if (cost >= longest) break;
      waiting_.erase(cheapest);
      if (cover_->constraint_of(item) != nullptr) prune(item);
      for (const Option last : cover_->options_of[item]) {
        if (removed_by_[last] == kOpen) place({last, item}, support(item));
      }
    }
    return broken_.item < 0 ? std::nullopt : std::optional(broken_.item);
  }

  [[nodiscard]] int length() const { return static_cast<int>(trail_.size()); }
  [[nodiscard]] Link link(int place) const { return trail_[place].link; }
  [[nodiscard]] int count_left(Item item) const { return left_[item]; }

  [[nodiscard]] std::vector<Option> options_left(Item item) const {
    std::vector<Option> options = cover_->options_of[item];
    std::erase_if(options, [&](Option option) { return removed_by_[option] >= 0; });
    return options;
  }

  // The links without which the item would have more options left, or the constraint could be met.
  [[nodiscard]] Links support(Item item) const {
    if (const Constraint* constraint = cover_->constraint_of(item)) return support(*constraint, {}, 0);
    Links links;
    for (const Option option : cover_->options_of[item]) {
      if (removed_by_[option] >= 0) links |= trail_[removed_by_[option]].needs;
    }
    return links;
  }

 private:
  struct Entry {
    Link link;
    Links needs;  // Itself included.
  };
  struct Waiting {
    Item item;
    int cost;  // Links in its support.
  };
  static constexpr std::int8_t kOpen = -1;
  static constexpr std::int8_t kPlaced = -2;
  static constexpr int kMet = 2;

  void place(Link link, Links needs) {
    const int here = length();
    trail_.push_back({link, needs.set(here)});
    removed_by_[link.option] = kPlaced;
    // Its own items are met, and must not look like singles as they lose their other options.
    for (const Item met : cover_->items_of[link.option]) left_[met] += kMet;
    for (const Option rival : cover_->rivals_of[link.option]) {
      if (removed_by_[rival] == kOpen) remove(rival);
    }
    for (const Item met : cover_->items_of[link.option]) left_[met] = 1;
  }

  // By the newest link.
  void remove(Option option) {
    removed_by_[option] = static_cast<std::int8_t>(length() - 1);
    for (const Item item : cover_->items_of[option]) {
      const int left = --left_[item];
      if (left > 1) continue;
      const Waiting next{item, static_cast<int>(support(item).count())};
      if (left == 1) waiting_.push_back(next);
      if (left == 0 && next.cost < broken_.cost) broken_ = next;
    }
    if (cover_->constraints_on.empty()) return;
    for (const Item item : cover_->constraints_on[cover_->candidate_of(option).cell]) {
      if (std::ranges::find(waiting_, item, &Waiting::item) == waiting_.end())
        waiting_.push_back({item, static_cast<int>(trail_.back().needs.count())});
    }
  }

  // What the constraint leaves of each of its cells, given only `links`. False if it cannot be met.
  bool pruned(const Constraint& constraint, const Links& links, DigitSet* sets) const {
    // A constraint may look at the houses around it, which the link does not cite.
    std::fill_n(sets, cover_->rules.cell_count(), up_to(cover_->rules.side()));
    for (const Cell cell : constraint.cells()) {
      const Digit placed = cover_->board.digits()[cell];
      sets[cell] = placed == 0 ? cover_->board.candidates(cell) : only(placed);
      for (const Digit digit : digits_in(sets[cell])) {
        const std::int8_t link = removed_by_[cover_->option_for(cell, digit)];
        if (link >= 0 && links[link]) sets[cell] &= ~only(digit);
      }
    }
    Candidates candidates(cover_->rules.side(), sets);
    return constraint.prune(candidates);
  }

  // Enough links, and none to spare, for the constraint to rule the digits out of the cell, or without one to
  // fail.
  [[nodiscard]] Links support(const Constraint& constraint, std::optional<Cell> cell, DigitSet digits) const {
    Links direct;
    for (const Cell each : constraint.cells()) {
      for (const Option option : cover_->options_of[each]) {
        if (removed_by_[option] >= 0) direct.set(removed_by_[option]);
      }
    }
    Links links;
    std::array<DigitSet, std::size_t{kLargestWidth} * kLargestWidth> sets;
    for (int link = length() - 1; link >= 0; --link) {
      if (!direct[link] || links[link]) continue;
      const bool holds = pruned(constraint, direct.reset(link), sets.data());
      if (!holds || (cell && (sets[*cell] & digits) == 0)) continue;
      direct.set(link);
      links |= trail_[link].needs;
    }
    return links;
  }

  void prune(Item item) {
    const Constraint& constraint = *cover_->constraint_of(item);
    std::array<DigitSet, std::size_t{kLargestWidth} * kLargestWidth> sets;
    if (!pruned(constraint, ~Links(), sets.data())) {
      broken_ = {item, 0};
      return;
    }
    for (const Cell cell : constraint.cells()) {
      DigitSet lost = 0;
      for (const Option option : cover_->options_of[cell]) {
        if (removed_by_[option] == kOpen) lost |= only(cover_->candidate_of(option).digit) & ~sets[cell];
      }
      if (lost == 0 || broken_.item >= 0 || length() == kMostLinks) continue;
      const Option first = cover_->option_for(cell, lowest(sets[cell]));
      if (!has_several(sets[cell]) && removed_by_[first] == kOpen) {
        place({first, item}, support(constraint, cell, ~sets[cell]));
        continue;
      }
      Links needs = support(constraint, cell, lost);
      trail_.push_back({{first, item, lost}, needs.set(length())});
      for (const Digit digit : digits_in(lost)) remove(cover_->option_for(cell, digit));
    }
  }

  const ExactCover* cover_;
  std::vector<std::uint8_t> left_;
  std::vector<std::int8_t> removed_by_;  // A place in the trail, kOpen or kPlaced.
  std::vector<Entry> trail_;
  std::vector<Waiting> waiting_;  // Singles, and constraints whose cells have changed.
  Waiting broken_{-1, kUnlimited};
};

struct Proof {
  Refutation refutation;
  ForcingNet::Links needs;  // Of the whole trail, so that outer suppositions keep what inner ones use.
};

// The item with the fewest options whose cases look quickest to refute. None if the board is full.
std::optional<Item> choose_split(const ExactCover& cover, const ForcingNet& state) {
  const auto items = static_cast<int>(cover.options_of.size());
  int fewest = kLargestSide;
  for (Item each = 0; each < items; ++each) {
    if (state.count_left(each) > 1) fewest = std::min(fewest, state.count_left(each));
  }
  std::vector<int> promise_of(cover.items_of.size());
  std::pair<double, std::optional<Item>> best{};
  for (Item each = 0; each < items; ++each) {
    if (state.count_left(each) != fewest) continue;
    double promise = 1;
    for (const Option option : state.options_left(each)) {
      if (promise_of[option] == 0) {
        ForcingNet probe = state;
        const std::optional<Item> broken = probe.suppose(option);
        promise_of[option] = broken ? kPromiseOfFailure - static_cast<int>(probe.support(*broken).count())
                                    : probe.length() - state.length();
      }
      promise *= promise_of[option];
    }
    if (promise > best.first) best = {promise, each};
  }
  return best.second;
}

// Refutes a wrong option, splitting into cases at most `splits` times. A proof without a split has at most
// `longest` links.
std::optional<Proof> refute(const ExactCover& cover, ForcingNet state, Option option, int& splits,
                            int longest = kUnlimited) {
  const int first = state.length();
  std::optional<Item> dead_end = state.suppose(option, longest);
  if (!dead_end && splits-- > 0 && state.length() < ForcingNet::kMostLinks)
    dead_end = choose_split(cover, state);
  if (!dead_end) return std::nullopt;

  Proof proof{{.dead_end = *dead_end}, state.support(*dead_end)};
  for (const Option last : state.options_left(*dead_end)) {
    std::optional<Proof> inner = refute(cover, state, last, splits);
    if (!inner) return std::nullopt;
    proof.needs |= inner->needs;
    proof.refutation.cases.push_back(std::move(inner->refutation));
  }
  for (int place = first; place < state.length(); ++place) {
    if (place == first || proof.needs[place]) proof.refutation.links.push_back(state.link(place));
    proof.needs.reset(place);
  }
  return proof;
}

}  // namespace

ExactCover::ExactCover(const Pencilmarks& start)
    : board(start),
      rules(board.rules()),
      side_(board.side()),
      cells_(rules.cell_count()),
      first_constraint_(cells_ + board.house_count() * side_) {
  options_of.resize(first_constraint_ + rules.constraints().size());
  items_of.resize(static_cast<std::size_t>(cells_) * side_);
  const auto add = [&](Item item, Cell cell, int digit) {
    if (!board.allows(cell, digit)) return;
    const Option option = option_for(cell, digit);
    options_of[item].push_back(option);
    items_of[option].push_back(item);
  };
  for (int digit = 1; digit <= side_; ++digit) {
    for (Cell cell = 0; cell < cells_; ++cell) add(cell, cell, digit);
    for (int house = 0; house < board.house_count(); ++house) {
      for (const Cell cell : board.house(house).cells) add(cells_ + house * side_ + digit - 1, cell, digit);
    }
  }
  rivals_of.resize(items_of.size());
  for (const auto [cell, digit] : board.marks(rules.cells(), board.all())) {
    std::vector<Option>& rivals = rivals_of[option_for(cell, digit)] = options_of[cell];
    std::erase(rivals, option_for(cell, digit));
    for (const Candidate peer : board.marks_among(board.peers(cell), digit))
      rivals.push_back(option_for(peer.cell, digit));
  }
  for (Item item = first_constraint_; item < std::ssize(options_of); ++item) {
    constraints_on.resize(cells_);
    for (const Cell cell : constraint_of(item)->cells()) constraints_on[cell].push_back(item);
  }
}

int Refutation::size() const {
  int total = static_cast<int>(links.size());
  for (const Refutation& inner : cases) total += inner.size();
  return total;
}

std::optional<Refutation> find_refutation(const ExactCover& cover, const std::vector<Candidate>& wrong,
                                          bool may_split) {
  const ForcingNet start(cover);

  // Each wrong option, keyed by the size of its smallest item. Removing one of two uncovers a digit.
  std::vector<std::pair<int, Option>> keyed;
  keyed.reserve(wrong.size());
  for (const Candidate mark : wrong)
    keyed.emplace_back(cover.board.fewest_choices_with(mark), cover.option_for(mark.cell, mark.digit));
  std::ranges::sort(keyed);

  std::optional<Refutation> best;
  const int most_tried = cover.constraints_on.empty() ? kMostSplitsTried : kMostSplitsTriedUnderConstraints;
  int splits_tried = 0;
  for (int most_splits = 0; !best && most_splits <= (may_split ? kMostSplits : 0);
       most_splits = 2 * most_splits + 1) {
    int best_cost = kUnlimited;
    for (const auto& [tightest, option] : keyed) {
      const int penalty = tightest > 2 ? kLinksWorthADigit : 0;
      // Cases are dear, so those that uncover a digit are enough to choose from.
      if (splits_tried > most_tried || (best && most_splits > 0 && penalty > 0)) return best;
      int splits = most_splits;
      std::optional<Proof> proof =
          refute(cover, start, option, splits, most_splits == 0 ? best_cost - penalty : kUnlimited);
      splits_tried += most_splits - std::max(splits, 0);
      if (!proof || proof->refutation.size() + penalty >= best_cost) continue;
      best_cost = proof->refutation.size() + penalty;
      best = std::move(proof->refutation);
    }
  }
  return best;
}

}  // namespace sudokusnap::techniques
