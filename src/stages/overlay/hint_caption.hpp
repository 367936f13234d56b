// Words to go beneath a picture.
#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

namespace sudokusnap::overlay {

// A BGR strip as tall as the paragraphs need, in type that stays readable when the strip fits a phone.
cv::Mat caption(const std::vector<std::string>& paragraphs, int width);

}  // namespace sudokusnap::overlay
