// A quicker convolution layer for OpenCV 4.6 and earlier, whose own is slow on layers with few channels.
#pragma once

#include <opencv2/dnn/dnn.hpp>
#include <string_view>

namespace sudokusnap {

// Whether it applies with this OpenCV, on this processor.
bool has_direct_convolutions();

// As cv::dnn::readNetFromONNX, with the quicker layer wherever it applies. Other networks are unaffected.
cv::dnn::Net read_with_direct_convolutions(std::string_view onnx);

}  // namespace sudokusnap
