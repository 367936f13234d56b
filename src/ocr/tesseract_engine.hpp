// Tesseract, through its C API. The library is loaded on first use: linking it would add a third to the time
// that a clear photo takes, and most photos never need it.
#pragma once

#include <array>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <string_view>

#include "board/board.hpp"

namespace sudokusnap {

class TesseractEngine {
 public:
  // Nothing if the bytes are not an LSTM model. Throws Failure if the library is not installed.
  static std::unique_ptr<TesseractEngine> load(std::string_view traineddata);
  ~TesseractEngine();

  // Tesseract's own scores from 0 to 1, by digit (index 0 is unused). 0 is a digit that it did not list.
  std::array<float, kSide + 1> scores(const cv::Mat& grey);

 private:
  struct Api;
  TesseractEngine();
  std::unique_ptr<Api> api_;
};

}  // namespace sudokusnap
