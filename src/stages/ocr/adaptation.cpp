#include "ocr/adaptation.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

namespace sudokusnap {
namespace {

// Glyphs read with this probability show how the page forms their symbol.
constexpr float kExample = 0.9F;
// Nats against a symbol, for each unit of correlation by which a glyph is less like its examples than like
// some other glyph. They stop at this share, since an entry may be in another typeface.
constexpr float kUnlikeness = 60;
constexpr float kLeastLikeness = 0.005F;

}  // namespace

cv::Mat1f correlations_of(const std::vector<const Glyph*>& glyphs) {
  cv::Mat1f shapes(static_cast<int>(glyphs.size()), kGlyphSide * kGlyphSide);
  for (int index = 0; index < shapes.rows; ++index) {
    const cv::Mat& pixels = glyphs[index]->pixels;
    pixels.reshape(1, 1).convertTo(shapes.row(index), CV_32F, 1, -cv::mean(pixels)[0]);
    cv::normalize(shapes.row(index), shapes.row(index));
  }
  cv::Mat1f correlations(shapes.rows, shapes.rows);
  for (int one = 0; one < shapes.rows; ++one) {
    for (int other = 0; other <= one; ++other) {
      correlations(one, other) = static_cast<float>(shapes.row(one).dot(shapes.row(other)));
      correlations(other, one) = correlations(one, other);
    }
  }
  return correlations;
}

cv::Mat1f adapted_to_page(const cv::Mat1f& chances, const cv::Mat1f& correlations) {
  cv::Mat1f adapted = chances.clone();
  for (int one = 0; one < chances.rows; ++one) {
    const auto nearest = [&](auto counts) {
      float best = -1;
      for (int other = 0; other < chances.rows; ++other) {
        if (other != one && counts(other)) best = std::max(best, correlations(one, other));
      }
      return best;
    };
    const float of_all = nearest([](int) { return true; });
    for (int symbol = 0; symbol < chances.cols; ++symbol) {
      const float of_examples = nearest([&](int other) { return chances(other, symbol) >= kExample; });
      if (of_examples == -1 || chances(one, symbol) >= kExample) continue;
      adapted(one, symbol) *= std::max(kLeastLikeness, std::exp(kUnlikeness * (of_examples - of_all)));
    }
  }
  return adapted;
}

}  // namespace sudokusnap
