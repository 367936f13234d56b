#include "ocr/sums.hpp"

#include <algorithm>
#include <array>

#include "evidence/priors.hpp"
#include "ocr/tesseract_engine.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view tesseract_sums();
}

namespace {

// The model's characters, for the sums from 0.
constexpr std::string_view kSumCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRST";
// A sum's place may be a little out, so it is read from either side, however sure it seems.
constexpr std::array<std::array<float, 2>, 2> kWaysAside{{{1, 0.7F}, {-1, -0.7F}}};
constexpr float kStepAside = 0.08F;  // Of its height.
constexpr std::size_t kSumsTried = 8;
constexpr float kWideType = 1.5F;

}  // namespace

SumReader::SumReader() = default;
SumReader::~SumReader() = default;

std::vector<float> SumReader::odds_at(const Board& board, const SumPlace& place) {
  if (!engine_) engine_ = std::make_unique<TesseractEngine>(embedded::tesseract_sums());
  const Priors& priors = built_in_priors();
  return engine_->odds(with_white_row(isolate_sum(board, place)), kSumCharacters,
                       {priors.sums_sharpness, priors.sums_listed_bonus});
}

SumStyle SumReader::try_style(const Board& board, std::span<const SumPlace> places, SumPlace style,
                              float to_beat) {
  const std::size_t count = std::min(kSumsTried, places.size());
  SumStyle tried{style, 1};
  for (std::size_t index = 0; index < count && tried.legibility > to_beat; ++index) {
    style.middle = places[(2 * index + 1) * places.size() / (2 * count)].middle;
    const std::vector<float> odds = odds_at(board, style);
    const auto best = std::ranges::max_element(odds);
    tried.legibility -= (1 - *best) / static_cast<float>(count);
    tried.long_sums += best - odds.begin() >= 10 ? 1 : 0;
  }
  return tried;
}

SumStyle SumReader::best_style(const Board& board, std::span<const SumPlace> places, float least) {
  const SumPlace& seen = places.front();
  SumStyle best = try_style(board, places, seen, least);
  if (best.legibility <= least) return best;
  for (const auto& [scale, is_reversed] :
       {std::pair{0.75F, false}, {1.3F, false}, {1.F, true}, {0.7F, true}}) {
    if (best.legibility >= kLegible) break;
    const float to_beat = best.legibility + kClearGain;
    const SumStyle other =
        try_style(board, places, {{}, scale * seen.height, seen.is_light != is_reversed}, to_beat);
    if (other.legibility > to_beat) best = other;
  }
  // In wide type, half of a number can read as well as a whole one.
  SumPlace widened = best.place;
  widened.widening = kWideType;
  const float to_match = best.legibility - kClearGain / 2;
  const SumStyle wide = try_style(board, places, widened, to_match);
  const bool is_wide = wide.legibility > best.legibility + kClearGain / 2 ||
                       (wide.legibility > to_match && wide.long_sums > best.long_sums);
  return is_wide ? wide : best;
}

SumOdds SumReader::read(const Board& board, const SumPlace& place) {
  SumOdds mean{};
  for (const auto [across, down] : kWaysAside) {
    SumPlace beside = place;
    beside.middle += cv::Point2f(across, down) * kStepAside * place.height;
    const std::vector<float> odds = odds_at(board, beside);
    for (int sum = 0; sum <= kLargestSum; ++sum) mean[sum] += odds[sum] / kWaysAside.size();
  }
  return mean;
}

}  // namespace sudokusnap
