// A page forms each symbol in one way, so a doubtful glyph that is unlike the page's plain 4s is no 4.
#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

#include "cells/glyph.hpp"

namespace sudokusnap {

// Of each glyph with each.
cv::Mat1f correlations_of(const std::vector<const Glyph*>& glyphs);

// `chances` has a row for each glyph and a column for each symbol. The rows come back no longer summing to 1.
cv::Mat1f adapted_to_page(const cv::Mat1f& chances, const cv::Mat1f& correlations);

}  // namespace sudokusnap
