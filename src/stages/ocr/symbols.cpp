#include "ocr/symbols.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <functional>
#include <opencv2/core.hpp>
#include <string>
#include <utility>

#include "evidence/priors.hpp"
#include "inference/network.hpp"
#include "ocr/adaptation.hpp"
#include "ocr/alphabets.hpp"
#include "ocr/presence.hpp"
#include "ocr/tesseract_engine.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view tesseract_symbols();
std::string_view tesseract_scripts();
}  // namespace embedded

namespace {

// A correlation. A page has few different glyphs, so one that is the very image of another is not read again.
constexpr float kSameGlyph = 0.99F;
// Against its height. A narrower glyph is a number of two digits only if one of them was lost.
constexpr float kNarrowestNumber = 0.8F;
constexpr float kChanceOfNarrowNumber = 0.1F;
// The chance that a glyph is none of an alphabet's, such as a smudge.
constexpr float kStranger = 0.002F;
// Smudges do not repeat, so for a glyph with this correlation to another, the chance is far less.
constexpr float kTwinGlyph = 0.95F;
constexpr float kStrangerWithTwin = 1e-4F;
// Mean probabilities: how well another way up must read, and by how much better than the picture's own.
constexpr float kLeastToTurn = 0.65F;
constexpr float kLeadToTurn = 0.08F;
constexpr float kSurelyUpright = 0.93F;
constexpr std::size_t kGlyphsForPose = 14;
// Tesseract knows these symbols only in print, so this is the most that its reading of handwriting is worth.
constexpr float kTrustInHandwriting = 0.3F;

// The odds of each of a model's characters, for a glyph's picture.
using OddsOf = std::function<Odds(const cv::Mat&)>;

// How well some glyphs read together, as a mean probability.
using Legibility = std::function<float(const std::vector<Odds>&)>;

float mean_of_likeliest(const std::vector<Odds>& glyphs) {
  float total = 0;
  for (const Odds& odds : glyphs) total += std::ranges::max(odds);
  return total / static_cast<float>(glyphs.size());
}

// Turned glyphs pass for symbols of many scripts, but not of one.
float mean_in_one_script(const std::vector<Odds>& glyphs) {
  float best = 0;
  for (const Alphabet& alphabet : script_alphabets(kClassicSide, glyphs)) {
    float total = 0;
    for (const Odds& odds : glyphs) total += alphabet.chance(odds);
    best = std::max(best, total);
  }
  return best / static_cast<float>(glyphs.size());
}

// Tries the first `count` poses, of which four are not mirrored, each until it cannot win.
Pose upright_pose(const OddsOf& odds_of, const std::vector<const Glyph*>& glyphs,
                  const Legibility& legibility, int count) {
  const std::size_t tried = std::min(kGlyphsForPose, glyphs.size());
  Pose best;
  float most = 0;
  for (int number = 0; number < count && most < kSurelyUpright; ++number) {
    const Pose pose{number >= Pose::kCount / 2, number % 4};
    std::vector<Odds> odds;
    float at_best = 1;
    while (odds.size() < tried && at_best > most) {
      cv::Mat picture = glyphs[odds.size() * glyphs.size() / tried]->pixels.clone();
      if (pose.mirrored) cv::flip(picture.clone(), picture, 1);
      for (int turn = 0; turn < pose.turns; ++turn)
        cv::rotate(picture.clone(), picture, cv::ROTATE_90_COUNTERCLOCKWISE);
      odds.push_back(odds_of(picture));
      at_best = 1 - (1 - legibility(odds)) * static_cast<float>(odds.size()) / static_cast<float>(tried);
    }
    if (at_best <= most) continue;
    best = pose;
    most = number == 0 ? std::max(kLeastToTurn, at_best + kLeadToTurn) : at_best;
  }
  return best;
}

// The cells that may hold a symbol, and what Tesseract makes of each one's glyph.
struct ReadGlyphs {
  ReadGlyphs(const Glyphs& all, Evidence& evidence, const OddsOf& odds_of) {
    for (std::size_t index = 0; index < all.size(); ++index) {
      const std::optional<Glyph>& glyph = all[index];
      if (!glyph || !may_hold_a_digit(evidence.cells[index])) continue;
      cells.push_back(&evidence.cells[index]);
      glyphs.push_back(&*glyph);
    }
    if (glyphs.empty()) return;
    correlations = correlations_of(glyphs);
    for (int one = 0; one < correlations.rows; ++one) {
      int same = 0;
      while (same < one && correlations(one, same) < kSameGlyph) ++same;
      odds.push_back(same < one ? odds[same] : odds_of(glyphs[one]->pixels));
    }
  }

  std::vector<CellReading*> cells;
  std::vector<const Glyph*> glyphs;
  cv::Mat1f correlations;
  std::vector<Odds> odds;
};

// Shares each cell's chance of a symbol among those of the likeliest alphabet, and returns them.
std::vector<std::string> name_symbols(const ReadGlyphs& read, const std::vector<Alphabet>& alphabets) {
  const Alphabet alphabet = std::ranges::max(alphabets, {}, [&](const Alphabet& each) {
    float log_likelihood = -each.cost;
    for (std::size_t index = 0; index < read.odds.size(); ++index)
      log_likelihood += read.cells[index]->any_digit() * std::log(kStranger + each.chance(read.odds[index]));
    return log_likelihood;
  });
  cv::Mat1f chances(read.correlations.rows, static_cast<int>(alphabet.symbols.size()));
  chances.forEach(
      [&](float& chance, const int* at) { chance = alphabet.symbols[at[1]].chance(read.odds[at[0]]); });
  chances = adapted_to_page(chances, read.correlations);
  for (int index = 0; index < chances.rows; ++index) {
    CellReading& cell = *read.cells[index];
    const bool has_twin = cv::countNonZero(read.correlations.row(index) >= kTwinGlyph) > 1;
    const float stranger = has_twin ? kStrangerWithTwin : kStranger;
    const float share = cell.any_digit() / (stranger + static_cast<float>(cv::sum(chances.row(index))[0]));
    for (int symbol = 0; symbol < chances.cols; ++symbol)
      cell.digit[symbol + 1] = share * chances(index, symbol);
    cell.hidden += share * stranger;
  }
  std::vector<std::string> names(alphabet.symbols.size());
  std::ranges::transform(alphabet.symbols, names.begin(), &Alphabet::Symbol::text);
  return names;
}

// The network takes some printed letters and numbers for entries. But print repeats itself, in the strongest
// ink. `likeness` is the best correlation with another glyph, and `strength` a share of the standard
// contrast.
float chance_of_given(float by_network, float likeness, float strength) {
  // A logistic regression, on rendered games and real ones.
  constexpr float kNetworkWeight = 1.3F;
  constexpr float kLikenessWeight = 50;
  constexpr float kStrengthWeight = 14;
  constexpr float kIntercept = 7;
  constexpr float kUnlike = 0.88F;
  constexpr float kAlike = 0.97F;
  constexpr float kSurestEntry = 0.02F;
  by_network = std::clamp(by_network, kSurestEntry, 1 - FLT_EPSILON);
  return probability_of(kIntercept + kNetworkWeight * std::log(by_network / (1 - by_network)) +
                        kLikenessWeight * (std::clamp(likeness, kUnlike, kAlike) - kAlike) +
                        kStrengthWeight * (std::min(strength, 1.F) - 1));
}

// Tells entries from givens, and leaves the handwritten ones in doubt.
void weigh_entries(const ReadGlyphs& read, float standard_contrast, Evidence& evidence) {
  const bool may_be_handwritten = std::exchange(evidence.handwritten, false);
  // On a screen a twin is typed. On paper, a steady hand can make one too.
  const float typed_likeness = evidence.has_flat_ground() ? kTwinGlyph : kSameGlyph;
  for (int index = 0; index < read.correlations.rows; ++index) {
    CellReading& cell = *read.cells[index];
    cv::Mat1f others = read.correlations.row(index).clone();
    others(index) = 0;
    const float likeness = *std::max_element(others.begin(), others.end());
    cell.given = chance_of_given(cell.given, likeness, read.glyphs[index]->contrast / standard_contrast);
    if (!may_be_handwritten || likeness >= typed_likeness) continue;
    const float trust = std::lerp(kTrustInHandwriting, 1.F, cell.given);
    evidence.handwritten |= cell.given < 0.5F && cell.any_digit() >= 0.5F;
    cell.hidden += (1 - trust) * cell.any_digit();
    for (float& chance : std::span(cell.digit).subspan(1)) chance *= trust;
  }
}

}  // namespace

SymbolReader::SymbolReader() = default;
SymbolReader::~SymbolReader() = default;

BoardReading SymbolReader::read(const Glyphs& glyphs, const std::function<Evidence()>& ask_network) {
  const Presence presence = presence_by_ink(glyphs, Symbols::up_to_two_characters);
  if (presence.standard.empty()) return {{.cells = {}}};
  if (!for_large_grids_) for_large_grids_ = std::make_unique<TesseractEngine>(embedded::tesseract_symbols());
  const Priors& priors = built_in_priors();
  const OddsOf odds_of = [&](const cv::Mat& pixels) {
    return for_large_grids_->odds(with_white_row(pixels), kLargeGridCharacters,
                                  {priors.symbols_sharpness, priors.symbols_listed_bonus});
  };
  BoardReading result{presence.evidence,
                      upright_pose(odds_of, presence.standard, mean_of_likeliest, Pose::kCount / 2)};
  if (result.pose != Pose{}) return result;

  if (ask_network) result.evidence = pooled_presence(glyphs, presence, ask_network());
  ReadGlyphs read(glyphs, result.evidence, odds_of);
  if (read.glyphs.empty()) return {{.cells = {}}};
  for (std::size_t index = 0; index < read.glyphs.size(); ++index) {
    if (read.glyphs[index]->size.width >= kNarrowestNumber * read.glyphs[index]->size.height) continue;
    for (float& number : std::span(read.odds[index]).subspan(kLargeGridCharacters.find('Q')))
      number *= kChanceOfNarrowNumber;
  }
  result.evidence.by_tesseract = true;
  result.evidence.symbols = name_symbols(read, large_grid_alphabets(result.evidence.width()));
  if (ask_network) weigh_entries(read, presence.contrast, result.evidence);
  return result;
}

BoardReading SymbolReader::read(const Glyphs& glyphs, Evidence seen) {
  if (!for_scripts_) for_scripts_ = std::make_unique<TesseractEngine>(embedded::tesseract_scripts());
  const Priors& priors = built_in_priors();
  const OddsOf odds_of = [&](const cv::Mat& pixels) {
    return for_scripts_->odds(with_white_row(pixels), kScriptCharacters,
                              {priors.scripts_sharpness, priors.scripts_listed_bonus});
  };
  BoardReading result{std::move(seen)};
  Evidence& evidence = result.evidence;
  for (std::size_t index = 0; index < glyphs.size(); ++index) {
    CellReading& cell = evidence.cells[index];
    // The model knows these scripts only in print.
    const bool is_legible =
        glyphs[index] && may_hold_a_digit(cell) && (cell.given >= 0.5F || !evidence.handwritten);
    if (!is_legible) cell.hidden += cell.any_digit();
    cell.digit = {cell.digit[0]};
  }
  const ReadGlyphs read(glyphs, evidence, odds_of);
  if (read.glyphs.empty()) return {{.cells = {}}};
  // The network may have mirrored the board before it saw the script.
  result.pose = upright_pose(odds_of, read.glyphs, mean_in_one_script, Pose::kCount);
  evidence.by_tesseract = true;
  evidence.is_upright = 1;
  evidence.symbols =
      name_symbols(read, script_alphabets(std::min(evidence.width(), kClassicSide), read.odds));
  return result;
}

}  // namespace sudokusnap
