#include "ocr/tesseract_reader.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>
#include <span>

#include "inference/network.hpp"
#include "ocr/tesseract_engine.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view tesseract_digits();
}

namespace {

using Trust = TesseractEngine::Trust;

// A digit's log odds are its score times the first, plus the second if Tesseract listed it at all. Both are
// fitted on validation data by `models/train/run tesseract`, which prints them.
constexpr float kSharpness = 5;
constexpr float kListedBonus = 2;

// The power to which Tesseract's probabilities are raised beside the network's. It is small because both see
// the same pixels, and the network sees them better.
constexpr float kSecondOpinionWeight = 0.15F;
// Print that the network is surer of than this needs no second opinion.
constexpr float kSurePrint = 0.98F;
// Below this chance of a digit, which one it would be does not matter.
constexpr float kFaintestDigit = 0.02F;

// Without a network, the glyphs in the strongest ink set the standard. Every puzzle has more clues than this.
constexpr std::size_t kStandardGlyphs = 12;
// In cells. Anything lower is a speck.
constexpr float kLowestGlyph = 0.2F;
// Shares of the standard at which a glyph is as likely a digit as not, and the log odds for the whole
// standard. Show-through is fainter than print, and notes are smaller.
constexpr float kEvenContrast = 0.42F;
constexpr float kContrastSlope = 16;
constexpr float kEvenHeight = 0.62F;
constexpr float kHeightSlope = 20;
// That a cell with no glyph has lost its clue to glare or to a misplaced line, as the network would have
// seen.
constexpr float kUnseenClue = 0.011F;

void scale_to(std::span<float> probabilities, float total) {
  const float sum = std::accumulate(probabilities.begin(), probabilities.end(), 0.F);
  for (float& probability : probabilities) probability *= total / sum;
}

std::span<float> digits_of(CellReading& cell) {
  return std::span(cell.digit).subspan(1, kClassicSide);
}

float longer_side(const Glyph& glyph) {
  return std::max(glyph.size.width, glyph.size.height);
}

}  // namespace

bool is_doubtful_print(const CellReading& cell) {
  const Digit digit = cell.likeliest();
  return digit != 0 && cell.given >= 0.5F && cell.digit[digit] < kSurePrint * cell.any_digit();
}

bool may_hold_a_digit(const CellReading& cell) {
  return cell.any_digit() >= kFaintestDigit;
}

TesseractReader::TesseractReader() = default;
TesseractReader::TesseractReader(std::string_view traineddata)
    : engine_(std::make_unique<TesseractEngine>(traineddata, Trust::try_first)) {}
TesseractReader::TesseractReader(TesseractReader&&) noexcept = default;
TesseractReader& TesseractReader::operator=(TesseractReader&&) noexcept = default;
TesseractReader::~TesseractReader() = default;

TesseractEngine& TesseractReader::engine() {
  if (!engine_) engine_ = std::make_unique<TesseractEngine>(embedded::tesseract_digits(), Trust::known_good);
  return *engine_;
}

std::array<float, kClassicSide + 1> TesseractReader::digit_odds(const cv::Mat& glyph) {
  std::array<float, kClassicSide + 1> odds = engine().scores(glyph);
  const std::span digits = std::span(odds).subspan(1);
  for (float& score : digits) score = std::exp(kSharpness * score + (score > 0 ? kListedBonus : 0));
  scale_to(digits, 1);
  return odds;
}

void TesseractReader::add_opinion(const Glyphs& glyphs, Reading& reading) {
  for (std::size_t index = 0; index < glyphs.size(); ++index) {
    const std::optional<Glyph>& glyph = glyphs[index];
    if (!glyph) continue;
    CellReading& cell = reading.cells[index];
    const float any_digit = cell.any_digit();
    const auto odds = digit_odds(glyph->pixels);
    for (int digit = 1; digit <= kClassicSide; ++digit)
      cell.digit[digit] *= std::pow(odds[digit], kSecondOpinionWeight);
    scale_to(digits_of(cell), any_digit);
  }
}

void TesseractReader::replace_digits(const Glyphs& glyphs, Reading& reading) {
  for (std::size_t index = 0; index < glyphs.size(); ++index) {
    CellReading& cell = reading.cells[index];
    const float any_digit = cell.any_digit();
    std::ranges::fill(digits_of(cell), 1);
    if (const std::optional<Glyph>& glyph = glyphs[index]) {
      std::copy_n(digit_odds(glyph->pixels).begin() + 1, kClassicSide, digits_of(cell).begin());
    }
    scale_to(digits_of(cell), any_digit);
  }
}

// Digits are taller than they are wide, and Tesseract is surer of them the right way up.
int TesseractReader::turns_to_upright(const std::vector<const Glyph*>& glyphs) {
  const auto is_wide = [](const Glyph* glyph) { return glyph->size.width > glyph->size.height; };
  if (2 * std::ranges::count_if(glyphs, is_wide) > std::ssize(glyphs)) return 1;
  float lead = 0;
  for (const Glyph* glyph : glyphs) {
    cv::Mat upside_down;
    cv::rotate(glyph->pixels, upside_down, cv::ROTATE_180);
    lead += std::ranges::max(engine().scores(glyph->pixels)) - std::ranges::max(engine().scores(upside_down));
  }
  return lead >= 0 ? 0 : 2;
}

BoardReading TesseractReader::read_alone(const std::vector<CellImage>& cells, const Glyphs& glyphs) {
  std::vector<std::pair<float, const Glyph*>> strongest;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::optional<Glyph>& glyph = glyphs[index];
    if (glyph && longer_side(*glyph) >= kLowestGlyph)
      strongest.emplace_back(std::abs(cells[index].contrast()), &*glyph);
  }
  if (strongest.size() < kStandardGlyphs) return {.is_sudoku = 0};
  std::ranges::stable_sort(strongest, std::greater{}, [](const auto& each) { return each.first; });
  const float contrast = strongest[kStandardGlyphs - 1].first;
  std::vector<const Glyph*> standard;
  for (std::size_t i = 0; i < kStandardGlyphs; ++i) standard.push_back(strongest[i].second);
  std::ranges::stable_sort(standard, {}, [](const Glyph* glyph) { return longer_side(*glyph); });
  const float height = longer_side(*standard[kStandardGlyphs / 2]);

  BoardReading result{.pose = {.turns = turns_to_upright(standard)}};
  if (result.pose != Pose{}) return result;
  Glyphs present = glyphs;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::optional<Glyph>& glyph = glyphs[index];
    const float any_digit =
        glyph ? probability_of(
                    std::min(kContrastSlope * (std::abs(cells[index].contrast()) / contrast - kEvenContrast),
                             kHeightSlope * (glyph->size.height / height - kEvenHeight)))
              : 0;
    CellReading& cell = result.reading.cells[index];
    cell = {.digit = {(1 - any_digit) * (1 - kUnseenClue)}, .hidden = (1 - any_digit) * kUnseenClue};
    if (!may_hold_a_digit(cell)) present[index].reset();
  }
  replace_digits(present, result.reading);
  return result;
}

}  // namespace sudokusnap
