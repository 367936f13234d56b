#include "ocr/handwriting.hpp"

#include <cfloat>
#include <opencv2/core.hpp>

#include "ocr/presence.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view handwriting_reader();
}

namespace {

bool has_light_ink(const CellReading& cell) {
  return cell.ink[1] > cell.paper[1];
}

bool has_light_print(const Evidence& evidence) {
  float lead = 0;
  for (const CellReading& cell : evidence.cells) lead += cell.any_digit() * (cell.ink[1] - cell.paper[1]);
  return lead > 0;
}

// The board's network gives up on a cell that is a third covered. This one reads what shows of its digit.
void read_what_shows(CellReading& seen, std::span<const float> logits, float has_digit) {
  constexpr float kCaution = 2;  // A power, which leaves the more hidden the less sure the look is.
  seen.covered = seen.hidden;
  float total = 0;
  for (const float logit : logits) total += std::exp(logit);
  for (int digit = 1; digit <= kClassicSide; ++digit) {
    const float shown = seen.covered * std::pow(has_digit * std::exp(logits[digit - 1]) / total, kCaution);
    seen.digit[digit] += shown;
    seen.hidden = std::max(0.F, seen.hidden - shown);
  }
}

}  // namespace

std::vector<CloserLook> closer_looks_at(const Evidence& evidence) {
  constexpr float kLeastDoubt = 5e-4F;
  constexpr float kFaintestDigit = 5e-3F;
  constexpr float kLeastHidden = 0.05F;
  constexpr float kFirmInk = 0.35F;  // Of the usual contrast.
  const bool is_screen = evidence.has_flat_ground();
  // An app may reverse single cells. In a photo, a cell only seems so when blur or noise drowns its ink.
  const bool is_light = has_light_print(evidence);
  const float firm = is_screen ? INFINITY : kFirmInk * evidence.usual_contrast();
  std::vector<CloserLook> looks;
  for (Cell cell = 0; cell < std::ssize(evidence.cells); ++cell) {
    const CellReading& seen = evidence.cells[cell];
    const bool is_firm = seen.contrast() > firm && seen.given < 0.5F;
    if (seen.hidden >= kLeastHidden) {
      // What is measured there may be the cover's colour.
      looks.push_back({cell, is_firm, is_light});
      continue;
    }
    if (is_firm ? seen.any_digit() < kFaintestDigit : !may_hold_a_digit(seen)) continue;
    const float likeliest = std::ranges::max(std::span(seen.digit).subspan(1));
    if ((evidence.handwritten && seen.given < 0.5F) || likeliest < 1 - seen.hidden - kLeastDoubt)
      looks.push_back({cell, is_firm, is_screen ? has_light_ink(seen) : is_light});
  }
  return looks;
}

HandwritingReader::HandwritingReader() : network_(embedded::handwriting_reader()) {}

void HandwritingReader::reread(const Board& board, CloserLook look, CellReading& seen) {
  std::vector<cv::Mat> planes = crop_planes(board, look.cell);
  // It knows only dark ink on a light ground.
  if (look.is_light) {
    for (cv::Mat& colour : std::span(planes).first(3)) colour *= -1;
  }
  std::vector<float> outputs;
  for (const cv::Mat& map : network_.run(planes)) outputs.push_back(static_cast<float>(cv::mean(map)[0]));
  seen.form.assign(outputs.begin() + kClassicSide, outputs.end() - 1);
  cv::normalize(seen.form, seen.form);

  // Geometric means, since both have seen the same ink.
  const float log_odds = std::log(seen.any_digit() / (seen.digit[0] + FLT_MIN));
  const float any_digit =
      (1 - seen.hidden) * probability_of(look.is_firm ? (log_odds + outputs.back()) / 2 : log_odds);
  seen.digit[0] = std::max(0.F, 1 - seen.hidden - any_digit);
  const std::span digits = std::span(seen.digit).subspan(1, kClassicSide);
  float total = FLT_MIN;
  for (int digit = 0; digit < kClassicSide; ++digit)
    total += digits[digit] = std::sqrt(digits[digit]) * std::exp(outputs[digit] / 2);
  for (float& chance : digits) chance *= any_digit / total;
  read_what_shows(seen, std::span(outputs).first(kClassicSide), probability_of(outputs.back()));
}

}  // namespace sudokusnap
