#include "pipeline/layout_reader.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>
#include <numeric>
#include <span>
#include <utility>

#include "markings/mark_odds.hpp"
#include "markings/markings.hpp"

namespace sudokusnap {
namespace {

// Log odds. Where a sum is less likely than this, there is nothing to read.
constexpr float kWorthReading = -3;
// Show-through and notes get a fair chance from the network, and real cages are all but certain.
constexpr float kLikelyKiller = 0.97F;
// The network goes much by the corner that the sums are in, which these leave plausible: mirrored in either
// diagonal, and upside down. Each undoes itself.
constexpr std::array<Pose, 3> kLookalikePoses{{{true, 1}, {false, 2}, {true, 3}}};
// Sums at the foot of their cells are rare, and sums that are upside down can seem to read fairly well.
constexpr float kSurelyUpright = 0.98F;
constexpr float kLegibleSide = 0.8F;
// Numbers outside the grid stand clearer than the cages' sums that the odds were calibrated on.
constexpr float kPowerOutside = 1.5F;

std::ptrdiff_t sums_in(const CageMap& map) {
  return std::ranges::count_if(map.cages, [](const CageCell& cell) { return cell.has_sum > 0; });
}

std::ptrdiff_t joins_in(const CageMap& map) {
  return std::ranges::count_if(
      map.cages, [](const CageCell& cell) { return std::max(cell.joins_right, cell.joins_below) > 1; });
}

bool are_sums_low(const CageMap& map) {
  float lean = 0;
  for (std::size_t cell = 0; cell < map.cages.size(); ++cell) {
    if (map.cages[cell].has_sum > 0) lean += std::fmod(map.places[cell].middle.y, 1.F) - 0.5F;
  }
  return lean > 0;
}

}  // namespace

LayoutMap LayoutReader::find(GridPictures& grid, bool may_turn, Observer& observer) {
  if (!finder_) finder_ = timed(observer, "load", [] { return LayoutFinder(); });
  const Board& board = grid.surroundings(kMarkingsCell);
  LayoutMap map = timed(observer, "markings", [&] { return finder_->find(board); });
  // Only a killer has enough that it can tell the way up by.
  if (!may_turn || map.is_killer < 0.5F || map.pose == Pose{}) return map;
  grid.turn(map.pose);
  return find(grid, false, observer);
}

float LayoutReader::fit_sums(GridPictures& grid, CageMap& map, float to_beat, Observer& observer) {
  std::vector<SumPlace> places;
  for (std::size_t cell = 0; cell < map.cages.size(); ++cell) {
    if (map.cages[cell].has_sum > 0) places.push_back(map.places[cell]);
  }
  if (places.empty()) return 0;
  const Board& board = grid.board(cell_size_for_sums(places.front().height));
  const SumStyle style =
      timed(observer, "tesseract", [&] { return sums_.best_style(board, places, to_beat); });
  for (SumPlace& place : map.places) place.middle = std::exchange(place, style.place).middle;
  return style.legibility;
}

void LayoutReader::settle_pose(GridPictures& grid, LayoutMap& map, Observer& observer) {
  float legibility = fit_sums(grid, map.killer, 0, observer);
  for (const Pose pose : kLookalikePoses) {
    if (legibility >= (are_sums_low(map.killer) ? kSurelyUpright : kLegible)) break;
    const float to_beat = legibility + std::min(kClearGain, (1 - legibility) / 3);
    grid.turn(pose);
    LayoutMap other = find(grid, false, observer);
    if (const float gained = fit_sums(grid, other.killer, to_beat, observer); gained > to_beat) {
      map = std::move(other);
      legibility = gained;
    } else {
      grid.turn(pose);
    }
  }
}

void LayoutReader::read_sums(GridPictures& grid, LayoutMap& layout, Observer& observer) {
  CageMap& map = layout.killer;
  settle_pose(grid, layout, observer);
  const Board& board = grid.board(cell_size_for_sums(map.places.front().height));
  std::vector<cv::Mat> pictures(map.cages.size(), cv::Mat(kSumPictureHeight, kSumPictureWidth, CV_8U, 220));
  for (std::size_t cell = 0; cell < map.cages.size(); ++cell) {
    if (map.cages[cell].has_sum < kWorthReading) continue;
    const SumPlace& place = map.places[cell];
    map.cages[cell].sum = timed(observer, "tesseract", [&] { return sums_.read(board, place); });
    map.cages[cell].sum[0] = 0;
    if (observer.wants_pictures()) pictures[cell] = isolate_sum(board, place);
  }
  if (observer.wants_pictures()) observer.show("sums", contact_sheet(pictures));
}

std::vector<MarkSite> LayoutReader::read_numbers(GridPictures& grid, std::span<const OutsideNumber> numbers) {
  std::vector<SumPlace> places;
  for (const OutsideNumber& number : numbers) {
    if (number.chance >= 0.5F) places.push_back(number.place);
  }
  const Board& board = grid.surroundings(cell_size_for_sums(places.front().height));
  SumPlace place = sums_.best_style(board, places, 0).place;

  std::vector<SumOdds> odds;
  std::map<int, std::pair<float, float>> sides;  // The numbers that are legible on each, and those seen.
  for (const OutsideNumber& number : numbers) {
    place.middle = number.place.middle;
    odds.push_back(sums_.read(board, place));
    auto& [legible, seen] = sides[number.farthest - number.nearest];
    legible += number.chance * std::ranges::max(odds.back());
    seen += number.chance;
  }
  std::vector<MarkSite> sites;
  for (const OutsideNumber& number : numbers) {
    // A side that reads badly is more often headed with letters, or lies beside some text.
    const auto [legible, seen] = sides[number.farthest - number.nearest];
    const float chance = number.chance * std::pow(std::min(1.F, legible / seen / kLegibleSide), 3.F);
    std::vector<MarkOption> options{{Mark::none, 1 - chance}};
    const SumOdds sums = to_the_power(odds[sites.size()], kPowerOutside);
    for (int sum = 0; sum <= kLargestSum; ++sum) options.push_back({Mark::number, chance * sums[sum], sum});
    sites.push_back({number.nearest, number.farthest, std::move(options)});
  }
  return sites;
}

MarkReading LayoutReader::read_marks(GridPictures& grid, const LayoutMap& map, const Evidence& digits,
                                     bool with_tesseract, Observer& observer) {
  if (observer.wants_pictures()) observer.show("cages", draw_layout(grid.surroundings(kMarkingsCell), map));
  std::vector<MarkSite> sites = map.marks;
  const bool has_numbers =
      std::ranges::any_of(map.numbers, [](const auto& each) { return each.chance >= 0.5F; });
  if (has_numbers && with_tesseract) {
    std::ranges::move(timed(observer, "tesseract", [&] { return read_numbers(grid, map.numbers); }),
                      std::back_inserter(sites));
  } else if (has_numbers) {
    for (const auto& each : map.numbers) {
      sites.push_back({each.nearest,
                       each.farthest,
                       {{Mark::none, 1 - each.chance}, {Mark::unknown_outside, each.chance}}});
    }
  }
  MarkReading reading = weigh_marks(std::move(sites), digits.cells);
  // One small cage is enough to settle a puzzle, so a hint of one leaves it open whether there is more than
  // digits. It matters only where those are too few, which is usual beside a cage and rare without.
  if (!digits.cages) {
    const float caged = std::ranges::max(map.killer.cages, {}, &CageCell::is_caged).is_caged;
    reading.log_odds = std::max(reading.log_odds, std::min(0.F, caged - kHintOfACage));
  }
  return reading;
}

bool has_cages(const LayoutMap& map, bool is_expected) {
  return sums_in(map.killer) > 0 &&
         (is_expected || (map.is_killer >= kLikelyKiller && joins_in(map.killer) > 0));
}

void pool_digits_seen(Evidence& evidence, const CageMap& map) {
  // Log odds. The digit reader misses digits among cages and sees some in arrows, but knows faint handwriting
  // better.
  constexpr float kMostSayAgainst = 2;
  constexpr float kMostSayFor = 7;
  // A reader that saw no digit has little to say about which it is.
  constexpr float kMostGain = 10;
  for (std::size_t index = 0; index < evidence.cells.size(); ++index) {
    CellReading& cell = evidence.cells[index];
    const std::span digits = std::span(cell.digit).subspan(1);
    const float read = std::accumulate(digits.begin(), digits.end(), FLT_MIN);
    const float say = std::clamp(std::log(read / std::max(1 - read, FLT_MIN)), -kMostSayAgainst, kMostSayFor);
    const float mapped = probability_of(map.has_digit[index] + say);
    const float gain = std::min(kMostGain, mapped / (read + cell.hidden));
    for (float& chance : digits) chance *= gain;
    // The map cannot tell a covered cell from an empty one, so the digit reader does.
    const float covered = (1 - mapped) * cell.hidden;
    cell.digit[0] = 1 - mapped - covered;
    cell.hidden = std::max(0.F, mapped - gain * read) + covered;
  }
}

}  // namespace sudokusnap
