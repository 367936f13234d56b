#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/verdict.hpp"
#include "cells/cells.hpp"
#include "network/network.hpp"
#include "ocr/ocr.hpp"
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

class TesseractReader : public Reader {
 public:
  TesseractReader(TesseractRole role, std::unique_ptr<TesseractEngine> engine)
      : role_(role), engine_(std::move(engine)) {}

  void read(const cv::Mat& board, BoardReading& result) override {
    for (Cell index = 0; index < kCells; ++index) {
      CellReading& cell = result.reading.cells[index];
      const float any_digit = cell.any_digit();
      const bool sole_judge = role_ == TesseractRole::sole_judge;
      const std::span digits = std::span(cell.digit).subspan(1);
      if (sole_judge && any_digit < kFaintestDigit) std::ranges::fill(digits, any_digit / kSide);
      if (sole_judge ? any_digit < kFaintestDigit : !is_doubtful_print(cell)) continue;

      if (!engine_)
        engine_ = std::make_unique<TesseractEngine>(embedded::tesseract_digits(), Trust::known_good);
      const auto scores = engine_->scores(isolate_digit(board, index));
      for (int digit = 1; digit <= kSide; ++digit) {
        const float log_odds = kSharpness * scores[digit] + (scores[digit] > 0 ? kListedBonus : 0);
        cell.digit[digit] =
            sole_judge ? std::exp(log_odds) : cell.digit[digit] * std::exp(kSecondOpinionWeight * log_odds);
      }
      const float total = std::accumulate(digits.begin(), digits.end(), 0.F);
      for (float& probability : digits) probability *= any_digit / total;
    }
  }

 private:
  static bool is_doubtful_print(const CellReading& cell) {
    const Digit digit = cell.likeliest();
    return digit != 0 && cell.given >= 0.5F && cell.digit[digit] < kSurePrint * cell.any_digit();
  }

  TesseractRole role_;
  std::unique_ptr<TesseractEngine> engine_;
};

}  // namespace

std::unique_ptr<Reader> tesseract_reader(TesseractRole role, const std::filesystem::path& model) {
  if (model.empty()) return std::make_unique<TesseractReader>(role, nullptr);
  try {
    return std::make_unique<TesseractReader>(
        role, std::make_unique<TesseractEngine>(read_model_file(model), Trust::try_first));
  } catch (const std::invalid_argument&) {
    throw Failure("bad_model", "The model " + model.string() +
                                   " is damaged, or is not a Tesseract LSTM .traineddata file.");
  }
}

}  // namespace sudokusnap
