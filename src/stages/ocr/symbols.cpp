#include "ocr/symbols.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>
#include <span>
#include <string>

#include "ocr/presence.hpp"
#include "ocr/tesseract_engine.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view tesseract_symbols();
}

namespace {

// The model's characters. Q to W stand for the numbers 10 to 16.
constexpr std::string_view kCharacters = "0123456789ABCDEFGHIJKLMNOPabcdefghijklmnopQRSTUVW";
constexpr std::array<std::string_view, 7> kAlphabets{
    "123456789ABCDEFG", "123456789abcdefg", "0123456789ABCDEF", "0123456789abcdef",
    "123456789QRSTUVW", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop"};
// Characters that look the same once they are brought to one size. An alphabet has only one of each group.
constexpr std::array<std::string_view, 6> kLookalikes{"0Oo", "1Il", "Cc", "Kk", "Pp", "Jj"};
// Fitted on validation data by `models/train/run tesseract --model symbols`, which prints them.
constexpr Calibration kCalibration{14, -6};
// Correlations. Twins are likely one character of one typeface, and share their evidence. A glyph's own
// reading weighs as much as a few of theirs, since a B and an 8 can pass for twins.
constexpr double kSameGlyph = 0.99;
constexpr double kTwinGlyph = 0.95;
constexpr float kTwinWeight = 0.3F;
constexpr float kMostSharpening = 1.6F;
// Against its height. A narrower glyph is a number of two digits only if one of them was lost.
constexpr float kNarrowestNumber = 0.8F;
constexpr float kChanceOfNarrowNumber = 0.1F;
// The chance that a glyph is none of an alphabet's, such as a smudge.
constexpr float kStranger = 0.002F;
// By how much another way up must read better than the picture's own, in mean probability.
constexpr float kLeadToTurn = 0.08F;
constexpr float kSurelyUpright = 0.93F;

using Odds = std::vector<float>;  // For each of kCharacters.

float chance_of(char symbol, const Odds& odds) {
  const auto* group = std::ranges::find_if(
      kLookalikes, [&](std::string_view each) { return each.find(symbol) != std::string_view::npos; });
  float chance = 0;
  for (const char character : group == kLookalikes.end() ? std::string_view(&symbol, 1) : *group) {
    chance += odds[kCharacters.find(character)];
  }
  return chance;
}

float chance_of_any(std::string_view alphabet, const Odds& odds) {
  return std::accumulate(alphabet.begin(), alphabet.end(), 0.F,
                         [&](float sum, char symbol) { return sum + chance_of(symbol, odds); });
}

Odds odds_of(TesseractEngine& engine, const Glyph& glyph) {
  Odds odds = engine.odds(parted(glyph.pixels), kCharacters, kCalibration);
  if (glyph.size.width < kNarrowestNumber * glyph.size.height) {
    for (std::size_t number = kCharacters.find('Q'); number < odds.size(); ++number)
      odds[number] *= kChanceOfNarrowNumber;
  }
  return odds;
}

// A page has few different glyphs, so one that is the very image of an earlier one is not read again.
std::vector<Odds> read_glyphs(TesseractEngine& engine, const std::vector<const Glyph*>& glyphs) {
  cv::Mat1f shapes(static_cast<int>(glyphs.size()), kGlyphSide * kGlyphSide);
  for (int index = 0; index < shapes.rows; ++index) {
    const cv::Mat& pixels = glyphs[index]->pixels;
    pixels.reshape(1, 1).convertTo(shapes.row(index), CV_32F, 1, -cv::mean(pixels)[0]);
    cv::normalize(shapes.row(index), shapes.row(index));
  }
  const auto correlation = [&](int one, int other) { return shapes.row(one).dot(shapes.row(other)); };
  std::vector<Odds> odds;
  for (int one = 0; one < shapes.rows; ++one) {
    int same = 0;
    while (same < one && correlation(one, same) < kSameGlyph) ++same;
    odds.push_back(same < one ? odds[same] : odds_of(engine, *glyphs[one]));
  }

  std::vector<Odds> pooled = odds;
  for (int one = 0; one < shapes.rows; ++one) {
    float weight = 1;
    for (int other = 0; other < shapes.rows; ++other) {
      if (other == one || correlation(one, other) < kTwinGlyph) continue;
      for (std::size_t index = 0; index < kCharacters.size(); ++index)
        pooled[one][index] += kTwinWeight * odds[other][index];
      weight += kTwinWeight;
    }
    // Several readings that agree are surer than one, though they are far from independent.
    for (float& chance : pooled[one]) chance = std::pow(chance, std::min(kMostSharpening, weight));
    cv::normalize(pooled[one], pooled[one], 1, 0, cv::NORM_L1);
  }
  return pooled;
}

int turns_to_upright(TesseractEngine& engine, const std::vector<const Glyph*>& glyphs) {
  std::array<float, 4> sureness{kLeadToTurn};
  std::vector<cv::Mat> pictures;
  pictures.reserve(glyphs.size());
  for (const Glyph* glyph : glyphs) pictures.push_back(glyph->pixels.clone());
  for (float& mean : sureness) {
    for (cv::Mat& picture : pictures) {
      mean += std::ranges::max(engine.odds(parted(picture), kCharacters, kCalibration)) /
              static_cast<float>(pictures.size());
      cv::rotate(picture.clone(), picture, cv::ROTATE_90_COUNTERCLOCKWISE);
    }
    if (mean >= kSurelyUpright) break;
  }
  return static_cast<int>(std::ranges::max_element(sureness) - sureness.begin());
}

}  // namespace

SymbolReader::SymbolReader() = default;
SymbolReader::~SymbolReader() = default;

void SymbolReader::add_opinion(const Reading& of_network, Reading& reading) {
  constexpr float kLeastChance = 0.01F;
  const auto one = std::ranges::find(reading.symbols, "1");
  if (one == reading.symbols.end()) return;
  for (std::size_t index = 0; index < reading.cells.size(); ++index) {
    const std::span digits =
        std::span(reading.cells[index].digit).subspan(one - reading.symbols.begin() + 1, kClassicSide);
    const float before = std::accumulate(digits.begin(), digits.end(), 0.F);
    float after = 0;
    for (int digit = 0; digit < kClassicSide; ++digit) {
      after += digits[digit] *= of_network.cells[index].digit[digit + 1] + kLeastChance;
    }
    for (float& chance : digits) chance *= after > 0 ? before / after : 0;
  }
}

BoardReading SymbolReader::read(const Glyphs& glyphs) {
  const Presence presence = presence_by_ink(glyphs, Symbols::up_to_two_characters);
  if (presence.standard.empty()) return {.is_sudoku = 0};
  if (!engine_)
    engine_ =
        std::make_unique<TesseractEngine>(embedded::tesseract_symbols(), TesseractEngine::Trust::known_good);
  BoardReading result{presence.reading, {.turns = turns_to_upright(*engine_, presence.standard)}};
  if (result.pose != Pose{}) return result;

  std::vector<CellReading*> filled;
  std::vector<const Glyph*> pictures;
  for (std::size_t index = 0; index < glyphs.size(); ++index) {
    const std::optional<Glyph>& glyph = glyphs[index];
    CellReading& cell = result.reading.cells[index];
    if (!glyph || !may_hold_a_digit(cell)) continue;
    filled.push_back(&cell);
    pictures.push_back(&*glyph);
  }
  const std::vector<Odds> odds = read_glyphs(*engine_, pictures);

  const auto side = static_cast<std::size_t>(result.reading.width());
  const std::string_view alphabet =
      std::ranges::max(kAlphabets, {}, [&](std::string_view each) {
        float log_likelihood = 0;
        for (std::size_t index = 0; index < odds.size(); ++index) {
          log_likelihood += filled[index]->any_digit() *
                            std::log(kStranger + chance_of_any(each.substr(0, side), odds[index]));
        }
        return log_likelihood;
      }).substr(0, side);
  for (const char symbol : alphabet) {
    const bool is_number = symbol >= 'Q' && symbol <= 'W';
    result.reading.symbols.push_back(is_number ? std::to_string(10 + symbol - 'Q') : std::string(1, symbol));
  }
  for (std::size_t index = 0; index < odds.size(); ++index) {
    CellReading& cell = *filled[index];
    const float share = cell.any_digit() / (kStranger + chance_of_any(alphabet, odds[index]));
    for (std::size_t digit = 1; digit <= side; ++digit)
      cell.digit[digit] = share * chance_of(alphabet[digit - 1], odds[index]);
    cell.hidden += share * kStranger;
  }
  return result;
}

}  // namespace sudokusnap
