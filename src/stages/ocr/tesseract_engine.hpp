// Tesseract, through its C API. The library is loaded on first use: linking it would add a third to the time
// that a clear photo takes, and most photos never need it.
#pragma once

#include <array>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <string_view>

#include "board/grid.hpp"

namespace sudokusnap {

class TesseractEngine {
 public:
  enum class Trust { known_good, try_first };

  // Throws std::invalid_argument if the bytes are not an LSTM model, and Failure if the library is missing.
  TesseractEngine(std::string_view traineddata, Trust trust);
  ~TesseractEngine();

  // Tesseract's own scores from 0 to 1, by digit (index 0 is unused). 0 is a digit that it did not list.
  std::array<float, kClassicSide + 1> scores(const cv::Mat& grey);

 private:
  bool load(std::string_view traineddata);

  struct Api;
  std::unique_ptr<Api> api_;
};

}  // namespace sudokusnap
