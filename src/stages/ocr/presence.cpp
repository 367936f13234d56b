#include "ocr/presence.hpp"

#include <algorithm>

#include "inference/network.hpp"

namespace sudokusnap {
namespace {

constexpr float kFaintestDigit = 0.02F;
// One cell in this many sets the standard. Every puzzle has more clues than that.
constexpr std::size_t kCellsForEachStandard = 7;
constexpr std::size_t kMostStandards = 12;
// In cells. Anything lower is a speck.
constexpr float kLowestGlyph = 0.2F;
// Shares of the standard at which a glyph is as likely a digit as not, and the log odds for the whole
// standard.
constexpr float kEvenContrast = 0.42F;
constexpr float kContrastSlope = 16;
constexpr float kEvenHeight = 0.6F;
constexpr float kHeightSlope = 30;
// That a cell with no glyph has lost its clue to glare or to a misplaced line, as a network would have seen.
constexpr float kUnseenClue = 0.011F;

}  // namespace

bool may_hold_a_digit(const CellReading& cell) {
  return cell.any_digit() >= kFaintestDigit;
}

Presence presence_by_ink(const std::vector<CellImage>& cells, const Glyphs& glyphs) {
  std::vector<std::pair<float, const Glyph*>> strongest;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::optional<Glyph>& glyph = glyphs[index];
    if (glyph && std::max(glyph->size.width, glyph->size.height) >= kLowestGlyph) {
      strongest.emplace_back(std::abs(cells[index].contrast()), &*glyph);
    }
  }
  const std::size_t count = std::min(kMostStandards, cells.size() / kCellsForEachStandard);
  if (strongest.size() < count) return {};
  std::ranges::stable_sort(strongest, std::greater{}, [](const auto& each) { return each.first; });
  const float contrast = strongest[count - 1].first;
  Presence presence{{.cells = std::vector<CellReading>(cells.size())}};
  for (std::size_t index = 0; index < count; ++index) presence.standard.push_back(strongest[index].second);
  std::ranges::stable_sort(presence.standard, {}, [](const Glyph* glyph) { return glyph->size.height; });
  const float height = presence.standard[count * 2 / 3]->size.height;

  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::optional<Glyph>& glyph = glyphs[index];
    const float any_digit =
        glyph ? probability_of(
                    std::min(kContrastSlope * (std::abs(cells[index].contrast()) / contrast - kEvenContrast),
                             kHeightSlope * (glyph->size.height / height - kEvenHeight)))
              : 0;
    presence.reading.cells[index] = {.digit = {(1 - any_digit) * (1 - kUnseenClue)},
                                     .hidden = (1 - any_digit) * kUnseenClue};
  }
  return presence;
}

}  // namespace sudokusnap
