#include "infer/calibration.hpp"

#include <cfloat>
#include <cmath>
#include <span>

namespace sudokusnap {
namespace {

// For each cell: how plainly a part of its digit may have been lost. It is 1 beside a cover, and up to 2 for
// a digit that has all but faded away.
std::vector<float> exposures(const Evidence& evidence) {
  // Chances of occlusion next door. A pen's thin end hides little of its own cell, but a scrawl gets that
  // too.
  constexpr float kPlainBesidePrint = 0.1F;
  constexpr float kPlainBesideEntry = 0.6F;
  constexpr float kFaded = 0.4F;  // Of the usual contrast. Print in plain sunlight keeps more.

  const float faded = kFaded * evidence.usual_contrast();
  const int width = evidence.width();
  std::vector<float> exposure;
  for (Cell cell = 0; cell < width * width; ++cell) {
    float nearest = 0;
    for (Cell other = 0; other < width * width; ++other) {
      if (std::max(std::abs(other / width - cell / width), std::abs(other % width - cell % width)) == 1)
        nearest = std::max({nearest, evidence.cells[other].hidden, evidence.cells[other].covered});
    }
    const CellReading& seen = evidence.cells[cell];
    const float share = std::min(1.F, nearest / std::lerp(kPlainBesideEntry, kPlainBesidePrint, seen.given));
    const bool is_faded = seen.given >= 0.5F && seen.contrast() < faded;
    exposure.push_back(is_faded ? std::clamp(faded / (2 * seen.contrast() + 1), 1.F, 2.F) : share * share);
  }
  return exposure;
}

// An 8 that has lost its left side to a pen or to glare is a perfect 3, so there its lead counts for less.
void doubt_exposed_digits(Evidence& evidence, float power) {
  const std::vector<float> exposure = exposures(evidence);
  for (std::size_t index = 0; index < exposure.size(); ++index) {
    CellReading& cell = evidence.cells[index];
    const std::span digits = std::span(cell.digit).subspan(1, kClassicSide);
    float total = FLT_MIN;
    for (float& chance : digits) total += chance = std::pow(chance, std::lerp(1.F, power, exposure[index]));
    for (float& chance : digits) chance *= cell.any_digit() / total;
  }
}

// Blank cells of the very same colour are equally hidden or not, unless glare has left them all at white.
void pool_blank_cells(Evidence& evidence) {
  constexpr float kSame = 1.5F;  // Levels.
  constexpr float kWhite = 252;
  const auto is_blank = [&](const CellReading& cell) {
    return cell.contrast() < kSame && cell.paper != Tint{} && std::ranges::max(cell.paper) < kWhite;
  };
  for (CellReading& cell : evidence.cells) {
    for (const CellReading& other : evidence.cells) {
      if (other.hidden >= cell.hidden || !is_blank(cell) || !is_blank(other) ||
          distance_between(cell.paper, other.paper) >= kSame)
        continue;
      cell.digit[0] += cell.hidden - other.hidden;
      cell.hidden = other.hidden;
    }
  }
}

// A large digit that touches a sum can make it look like another.
void doubt_crowded_sums(Evidence& evidence, float power) {
  for (std::size_t index = 0; index < evidence.cells.size(); ++index) {
    SumOdds& odds = (*evidence.cages)[index].sum;
    const CellReading& cell = evidence.cells[index];
    if (cell.likeliest() != 0 && !cell.is_corrected) odds = to_the_power(odds, power);
  }
}

// Many setters place their clues symmetrically. On such a page, a cell's opposite tells whether it has one.
void use_symmetry(Evidence& evidence, float most_trust) {
  constexpr float kShareOfClues = 0.35F;
  // The chance of a clue, and how much likelier the cell looks if it holds one than if it does not.
  std::vector<float> clue;
  for (const CellReading& cell : evidence.cells)
    clue.push_back(cell.any_digit() * cell.given + cell.hidden * kShareOfClues);
  const std::vector<float> opposite(clue.rbegin(), clue.rend());

  float log_odds = 0;
  for (std::size_t cell = 0; cell < clue.size() / 2; ++cell) {
    const float alike = clue[cell] * opposite[cell] / kShareOfClues +
                        (1 - clue[cell]) * (1 - opposite[cell]) / (1 - kShareOfClues);
    log_odds += std::log(most_trust * alike + 1 - most_trust);
  }
  const float trust = most_trust / (1 + std::exp(-log_odds));

  for (std::size_t index = 0; index < clue.size(); ++index) {
    CellReading& cell = evidence.cells[index];
    if (cell.is_corrected || 2 * index + 1 == clue.size()) continue;
    const float gain = std::lerp(1.F, opposite[index] / kShareOfClues, trust) /
                       std::lerp(1.F, (1 - opposite[index]) / (1 - kShareOfClues), trust);
    const float digit_gain = std::lerp(1.F, gain, cell.given);
    const float hidden = cell.hidden * std::lerp(1.F, gain, kShareOfClues);
    const float total = cell.digit[0] + hidden + cell.any_digit() * digit_gain;
    for (float& chance : std::span(cell.digit).subspan(1)) chance *= digit_gain / total;
    cell.digit[0] /= total;
    cell.hidden = hidden / total;
    cell.given *= gain / digit_gain;
  }
}

}  // namespace

Evidence calibrated(Evidence evidence, const Priors& priors) {
  // Tesseract's scores were calibrated on spoilt glyphs already.
  if (!evidence.by_tesseract && evidence.width() <= kClassicSide)
    doubt_exposed_digits(evidence, priors.power_beside_occlusion);
  pool_blank_cells(evidence);
  if (evidence.cages) doubt_crowded_sums(evidence, priors.power_beside_occlusion);
  if (!evidence.has_further_clues() && evidence.width() == kClassicSide)
    use_symmetry(evidence, 1 - std::exp(-priors.odd_clue));
  return evidence;
}

}  // namespace sudokusnap
