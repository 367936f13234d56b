#include "markings/mark_odds.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <functional>
#include <map>

namespace sudokusnap {
namespace {

// One mark stands for those that are drawn together.
Mark family_of(Mark mark) {
  switch (mark) {
    case Mark::tube:
      return Mark::disc;
    case Mark::arrowhead:
    case Mark::shaft:
      return Mark::ring;
    case Mark::black:
      return Mark::white;
    case Mark::v:
      return Mark::x;
    case Mark::less:
      return Mark::greater;
    default:
      return mark;
  }
}

// Apps shade their givens and players ring digits, and on a level line a V looks just like a greater-than
// sign.
bool speaks_for_its_family(const MarkSite& site, Mark mark, std::span<const CellReading> cells) {
  if (mark >= Mark::disc && mark <= Mark::shading) return cells[site.first].likeliest() == 0;
  return (mark != Mark::v && mark != Mark::greater) || site.second == site.first + 1;
}

// The factor on a mark's odds, when the page is expected to hold so many others of its family.
float trust_in(Mark mark, float others) {
  const float enough = mark == Mark::shading ? 4 : 1.5F;
  if (others < enough) return std::pow(others / enough, 3.F);
  // Among many, a faint one is worth trying, since a false one would seldom fit the solution.
  constexpr float kMostGain = 4;
  const bool is_shape = mark == Mark::disc || mark == Mark::square;
  return is_shape ? std::min(kMostGain, (others / enough + 2) / 3) : 1;
}

// `others` gives the number of a mark's family elsewhere on the page. That says whether there is a mark here,
// and the commoner of two that look alike is the likelier.
void weigh_site(MarkSite& site, const std::function<float(Mark)>& others) {
  const float none = chance_of(site, Mark::none);
  float any = 0;
  float shares = FLT_MIN;
  for (auto& [mark, chance, value] : site.options) {
    if (mark == Mark::none) continue;
    any += chance *= trust_in(mark, others(mark));
    shares += chance *= others(mark);
  }
  const float total = any + none + FLT_MIN;
  for (auto& [mark, chance, value] : site.options) chance *= (mark == Mark::none ? 1 : any / shares) / total;
}

}  // namespace

MarkReading weigh_marks(std::vector<MarkSite> sites, std::span<const CellReading> cells) {
  constexpr float kFirstMarks = 8;  // Nats.
  constexpr float kMostForOneMark = 6;
  constexpr std::size_t kSeveral = 3;
  constexpr float kOwnSay = 0.1F;  // So that a lone mark stands if it is very plain.
  // Squared, so that many faint chances do not add up to a mark.
  const auto counts_in = [&](std::span<const MarkSite> some) {
    std::map<Mark, float> counts;
    for (const MarkSite& site : some) {
      for (const auto& [mark, chance, value] : site.options)
        counts[family_of(mark)] += speaks_for_its_family(site, mark, cells) ? chance * chance : 0;
    }
    return counts;
  };
  std::map<Mark, float> on_page = counts_in(sites);

  MarkReading reading{.log_odds = -kFirstMarks};
  std::vector<float> each(kSeveral, -kFirstMarks);
  for (MarkSite& site : sites) {
    std::map<Mark, float> own = counts_in({&site, 1});
    const auto others = [&](Mark mark) {
      return std::max(0.F, on_page[family_of(mark)] - (1 - kOwnSay) * own[family_of(mark)]);
    };
    // No player writes outside the grid, so even faint signs there count, if there are several.
    const float outside = chance_of(site, Mark::unknown_outside);
    weigh_site(site, others);
    const float odds = std::max(FLT_MIN, 1 / chance_of(site, Mark::none) - 1);
    each.push_back(std::log(std::max(odds, outside)));
    reading.log_odds += std::clamp(std::log(odds), 0.F, kMostForOneMark);

    std::erase_if(site.options, [](const MarkOption& option) { return option.chance < kLeastMarkChance; });
    std::ranges::stable_sort(site.options, std::greater{}, &MarkOption::chance);
    if (std::ranges::any_of(site.options, [](const MarkOption& option) { return option.mark != Mark::none; }))
      reading.sites.push_back(std::move(site));
  }
  // Doubts about marks that look alike go together, so several faint ones are as likely as each of them.
  std::ranges::sort(each, std::greater{});
  reading.log_odds = std::max(reading.log_odds, std::min(kMostForOneMark, each[kSeveral - 1]));
  return reading;
}

}  // namespace sudokusnap
