// Brings pictures to the size and the even lighting that the networks were trained on.
#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace sudokusnap {

// Half the size, less an odd last row or column.
cv::Mat halved(const cv::Mat& picture);

// 8-bit BGR as 8-bit grey at another size. Shrinking averages, so that fine lines survive it.
cv::Mat grey_at_size(const cv::Mat& bgr, cv::Size size);

// 8-bit grey as floats: each pixel's departure from its surroundings, in units of the local contrast. Shadow
// and glare drop out, and light-on-dark differs from dark-on-light only in sign.
cv::Mat even_lighting(const cv::Mat& grey);

// What the networks that read a board take: its three colours at one contrast, and its even lighting.
std::vector<cv::Mat> board_planes(const cv::Mat& board);

// Even lighting in 8 bits, as a debug picture.
cv::Mat draw_lighting(const cv::Mat& lit);

}  // namespace sudokusnap
