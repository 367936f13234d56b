#include "reconcile/glare.hpp"

#include <algorithm>
#include <cfloat>
#include <vector>

namespace sudokusnap {
namespace {

constexpr float kGlareLevels = 30;  // Above the page as a whole.
constexpr float kBurntOut = 225;    // Of 255. Paper in a photo is darker.
constexpr float kClipped = 250;     // Short of this, glare fades a stroke and leaves it whole.
constexpr float kFaded = 0.4F;      // Of the usual contrast. Print in plain sunlight keeps more.
constexpr float kPartlyWiped = 0.25F;

float whiteness(const CellReading& cell) {
  return std::ranges::min(cell.paper);
}

float contrast(const CellReading& cell) {
  return distance_between(cell.paper, cell.ink);
}

// The whiteness beyond which paper is burnt out. A screen's cells may be as white as they like.
float burnt_out_level(const Reading& reading) {
  if (reading.has_flat_ground()) return FLT_MAX;
  float sum = 0;
  for (const CellReading& cell : reading.cells) sum += whiteness(cell);
  return std::max(kBurntOut, sum / static_cast<float>(reading.cells.size()) + kGlareLevels);
}

float whitest(const Reading& reading) {
  return whiteness(std::ranges::max(reading.cells, {}, whiteness));
}

}  // namespace

bool has_glare(const Reading& reading) {
  return whitest(reading) > burnt_out_level(reading);
}

void doubt_digits_in_glare(Reading& reading) {
  std::vector<float> contrasts;
  for (const CellReading& cell : reading.cells) {
    if (cell.likeliest() != 0) contrasts.push_back(contrast(cell));
  }
  if (contrasts.empty() || whitest(reading) < kClipped) return;
  std::ranges::sort(contrasts);
  const float faded = kFaded * contrasts[contrasts.size() / 2];
  const float burnt_out = burnt_out_level(reading);
  for (CellReading& cell : reading.cells) {
    if (cell.likeliest() == 0 || whiteness(cell) <= burnt_out || contrast(cell) >= faded) continue;
    for (float& chance : cell.digit) chance *= 1 - kPartlyWiped;
    cell.hidden += kPartlyWiped * (1 - cell.hidden);
  }
}

}  // namespace sudokusnap
