#include "logic/refutation.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sudokusnap::logic {
namespace {

// A trial that uncovers no digit counts as this many links longer. Without it, the explanation fills with
// short trials that lead nowhere.
constexpr int kLinksWorthADigit = 6;

// In choosing where to split, a case that fails at once outweighs one that forces any number of digits.
constexpr int kPromiseOfFailure = 2 * kCells;

constexpr int kUnlimited = std::numeric_limits<int>::max() / 2;

struct Proof {
  Refutation refutation;
  Supposition::Links needs;  // Of the whole trail, so that outer suppositions keep what inner ones use.
};

// The demand with the fewest marks whose cases look quickest to refute.
Demand choose_split(const Supposition& state) {
  int fewest = kSide;
  for (Demand demand = 0; demand < kMostDemands; ++demand) {
    if (state.count_left(demand) > 1) fewest = std::min(fewest, state.count_left(demand));
  }
  std::array<int, kMarks> promise_of{};
  std::pair best{0.0, Demand{0}};
  for (Demand demand = 0; demand < kMostDemands; ++demand) {
    if (state.count_left(demand) != fewest) continue;
    double promise = 1;
    for (const Mark mark : state.marks_left(demand)) {
      if (promise_of[mark] == 0) {
        Supposition probe = state;
        const std::optional<Demand> broken = probe.suppose(mark);
        promise_of[mark] = broken ? kPromiseOfFailure - static_cast<int>(probe.support(*broken).count())
                                  : probe.length() - state.length();
      }
      promise *= promise_of[mark];
    }
    if (promise > best.first) best = {promise, demand};
  }
  return best.second;
}

// Refutes a wrong mark, splitting into cases at most `splits` times. A proof without a split has at most
// `longest` links.
std::optional<Proof> refute(Supposition state, Mark mark, int& splits, int longest = kCells) {
  const int first = state.length();
  const std::optional<Demand> broken = state.suppose(mark, longest);
  if (!broken && splits-- <= 0) return std::nullopt;

  Proof proof{{.dead_end = broken ? *broken : choose_split(state)}, {}};
  proof.needs = state.support(proof.refutation.dead_end);
  for (const Mark option : state.marks_left(proof.refutation.dead_end)) {
    std::optional<Proof> inner = refute(state, option, splits);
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

int Refutation::size() const {
  int total = static_cast<int>(links.size());
  for (const Refutation& inner : cases) total += inner.size();
  return total;
}

Refutation find_refutation(const Pencilmarks& board, const Grid& solution) {
  const OpenDemands open(board);
  const Supposition start(open);

  // Each wrong mark, keyed by the size of its smallest demand. Removing one of two marks uncovers a digit.
  std::vector<std::pair<int, Mark>> wrong;
  for (Mark mark = 0; mark < kMarks; ++mark) {
    const auto [cell, digit] = candidate_of(mark);
    if (!board.allows(cell, digit) || solution[cell] == digit) continue;
    int tightest = kSide;
    for (const Demand demand : open.demands_of[mark]) tightest = std::min(tightest, start.count_left(demand));
    wrong.emplace_back(tightest, mark);
  }
  std::ranges::sort(wrong);

  // A wrong mark can always be refuted with enough splits, so this ends.
  for (int most_splits = 0;; most_splits = 2 * most_splits + 1) {
    std::optional<Refutation> best;
    int best_cost = kUnlimited;
    for (const auto& [tightest, mark] : wrong) {
      const int penalty = tightest > 2 ? kLinksWorthADigit : 0;
      int splits = most_splits;
      std::optional<Proof> proof =
          refute(start, mark, splits, most_splits == 0 ? best_cost - penalty : kCells);
      if (!proof || proof->refutation.size() + penalty >= best_cost) continue;
      best_cost = proof->refutation.size() + penalty;
      best = std::move(proof->refutation);
    }
    if (best) return std::move(*best);
  }
}

}  // namespace sudokusnap::logic
