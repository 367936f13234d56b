#include "ocr/sums.hpp"

#include <algorithm>
#include <array>

#include "ocr/tesseract_engine.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view tesseract_sums();
}

namespace {

// The model's characters, for the sums from 1.
constexpr std::string_view kCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRS";
// Fitted on validation data by `models/train/run tesseract --model sums`, which prints them.
constexpr Calibration kCalibration{10.5F, -2.5F};
// A sum that is less sure than this is read again from beside its place, which may be a little out.
constexpr float kSureSum = 0.99F;
constexpr float kStepAside = 0.09F;  // Of its height.

}  // namespace

SumReader::SumReader() = default;
SumReader::~SumReader() = default;

SumOdds SumReader::read(const Board& board, const SumPlace& place) {
  if (!engine_)
    engine_ =
        std::make_unique<TesseractEngine>(embedded::tesseract_sums(), TesseractEngine::Trust::known_good);
  SumOdds mean{};
  float readings = 0;
  for (const cv::Point2f way : std::array<cv::Point2f, 3>{{{0, 0}, {1, 0.7F}, {-1, -0.7F}}}) {
    SumPlace beside = place;
    beside.middle += way * kStepAside * place.height;
    const std::vector<float> odds =
        engine_->odds(parted(isolate_sum(board, beside)), kCharacters, kCalibration);
    ++readings;
    for (int sum = 1; sum <= kLargestSum; ++sum) mean[sum] += (odds[sum - 1] - mean[sum]) / readings;
    if (std::ranges::max(mean) >= kSureSum) break;
  }
  return mean;
}

}  // namespace sudokusnap
