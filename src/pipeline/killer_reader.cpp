#include "pipeline/killer_reader.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "markings/markings.hpp"

namespace sudokusnap {
namespace {

// Log odds. Where a sum is less likely than this, there is nothing to read.
constexpr float kWorthReading = -3;
// Show-through and notes get a fair chance from the network, and real cages are all but certain.
constexpr float kLikelyKiller = 0.97F;
// Pencil notes can pass for sums, but seldom for the cages around them too.
constexpr int kFewestSumsAndJoins = 3;
// The network goes much by the corner that the sums are in, which these leave plausible: mirrored in either
// diagonal, and upside down. Each undoes itself.
constexpr std::array<Pose, 3> kLookalikePoses{{{true, 1}, {false, 2}, {true, 3}}};
// Sums at the foot of their cells are rare, and sums that are upside down can seem to read fairly well.
constexpr float kSurelyUpright = 0.98F;

std::ptrdiff_t sums_in(const CageSighting& sighting) {
  return std::ranges::count_if(sighting.cages, [](const CageCell& cell) { return cell.has_sum > 0; });
}

std::ptrdiff_t joins_in(const CageSighting& sighting) {
  return std::ranges::count_if(
      sighting.cages, [](const CageCell& cell) { return std::max(cell.joins_right, cell.joins_below) > 1; });
}

bool are_sums_low(const CageSighting& sighting) {
  float lean = 0;
  for (std::size_t cell = 0; cell < sighting.cages.size(); ++cell) {
    if (sighting.cages[cell].has_sum > 0) lean += std::fmod(sighting.places[cell].middle.y, 1.F) - 0.5F;
  }
  return lean > 0;
}

}  // namespace

CageSighting KillerReader::look(GridPictures& grid, Observer& observer) {
  if (!finder_) finder_ = timed(observer, "load", [] { return CageFinder(); });
  const Board& board = grid.board(kMarkingsCell);
  return timed(observer, "markings", [&] { return finder_->find(board); });
}

float KillerReader::fit_sums(GridPictures& grid, CageSighting& sighting, float to_beat, Observer& observer) {
  std::vector<SumPlace> places;
  for (std::size_t cell = 0; cell < sighting.cages.size(); ++cell) {
    if (sighting.cages[cell].has_sum > 0) places.push_back(sighting.places[cell]);
  }
  if (places.empty()) return 0;
  const Board& board = grid.board(cell_size_for_sums(places.front().height));
  const SumStyle style =
      timed(observer, "tesseract", [&] { return sums_.best_style(board, places, to_beat); });
  for (SumPlace& place : sighting.places) place.middle = std::exchange(place, style.place).middle;
  return style.legibility;
}

std::optional<CageSighting> KillerReader::find_cages(GridPictures& grid, bool is_expected,
                                                     Observer& observer) {
  CageSighting sighting = look(grid, observer);
  if (sighting.is_killer < kLikelyKiller && !is_expected) return std::nullopt;
  if (sighting.pose != Pose{}) {
    grid.turn(sighting.pose);
    sighting = look(grid, observer);
  }
  const std::ptrdiff_t sums = sums_in(sighting);
  if (is_expected ? sums == 0 : std::min(sums, joins_in(sighting)) < kFewestSumsAndJoins) return std::nullopt;
  return sighting;
}

void KillerReader::settle_pose(GridPictures& grid, CageSighting& sighting, Observer& observer) {
  float legibility = fit_sums(grid, sighting, 0, observer);
  for (const Pose pose : kLookalikePoses) {
    if (legibility >= (are_sums_low(sighting) ? kSurelyUpright : kLegible)) break;
    const float to_beat = legibility + std::min(kClearGain, (1 - legibility) / 3);
    grid.turn(pose);
    CageSighting other = look(grid, observer);
    if (const float gained = fit_sums(grid, other, to_beat, observer); gained > to_beat) {
      sighting = std::move(other);
      legibility = gained;
    } else {
      grid.turn(pose);
    }
  }
}

void KillerReader::read_sums(GridPictures& grid, CageSighting& sighting, Observer& observer) {
  settle_pose(grid, sighting, observer);
  if (observer.wants_pictures()) observer.show("cages", draw_cages(grid.board(kMarkingsCell), sighting));
  const Board& board = grid.board(cell_size_for_sums(sighting.places.front().height));
  std::vector<cv::Mat> pictures(sighting.cages.size(),
                                cv::Mat(kSumPictureHeight, kSumPictureWidth, CV_8U, 220));
  for (std::size_t cell = 0; cell < sighting.cages.size(); ++cell) {
    if (sighting.cages[cell].has_sum < kWorthReading) continue;
    const SumPlace& place = sighting.places[cell];
    sighting.cages[cell].sum = timed(observer, "tesseract", [&] { return sums_.read(board, place); });
    if (observer.wants_pictures()) pictures[cell] = isolate_sum(board, place);
  }
  if (observer.wants_pictures()) observer.show("sums", contact_sheet(pictures));
}

bool may_be_notes(const CageSighting& sighting) {
  constexpr int kFewestClues = 17;
  // Nearly every cage has two cells or more, so a killer has as many joins as sums.
  return joins_in(sighting) < sums_in(sighting) &&
         std::ranges::count_if(sighting.has_digit, [](float odds) { return odds > 0; }) >= kFewestClues;
}

void keep_sighted_digits(Reading& reading, const CageSighting& sighting) {
  // Log odds. The digit reader misses digits among cages, but knows faint handwriting better.
  constexpr float kMostSayAgainst = 2;
  constexpr float kMostSayFor = 7;
  // A reader that saw no digit has little to say about which it is.
  constexpr float kMostGain = 10;
  for (std::size_t index = 0; index < reading.cells.size(); ++index) {
    CellReading& cell = reading.cells[index];
    const std::span digits = std::span(cell.digit).subspan(1);
    const float read = std::accumulate(digits.begin(), digits.end(), FLT_MIN);
    const float say = std::clamp(std::log(read / std::max(1 - read, FLT_MIN)), -kMostSayAgainst, kMostSayFor);
    const float sighted = probability_of(sighting.has_digit[index] + say);
    const float gain = std::min(kMostGain, sighted / (read + cell.hidden));
    for (float& chance : digits) chance *= gain;
    cell.digit[0] = 1 - sighted;
    cell.hidden = std::max(0.F, sighted - gain * read);
  }
}

}  // namespace sudokusnap
