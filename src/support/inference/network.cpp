#include "inference/network.hpp"

#include <array>

#include "inference/convolution.hpp"

namespace sudokusnap {
namespace {

cv::Mat plane_of(cv::Mat& blob, int index) {
  return {blob.size[2], blob.size[3], CV_32F, blob.ptr(0, index)};
}

}  // namespace

struct Network::State {
  cv::dnn::Net net;
  cv::Mat input;
  cv::Mat output;
};

Network::Network(std::string_view onnx) : state_(new State{read_with_direct_convolutions(onnx), {}, {}}) {}
Network::Network(Network&&) noexcept = default;
Network& Network::operator=(Network&&) noexcept = default;
Network::~Network() = default;

std::vector<cv::Mat> Network::run(std::span<const cv::Mat> planes) {
  const std::array shape{1, static_cast<int>(planes.size()), planes.front().rows, planes.front().cols};
  state_->input.create(static_cast<int>(shape.size()), shape.data(), CV_32F);
  for (int index = 0; index < shape[1]; ++index) planes[index].copyTo(plane_of(state_->input, index));
  state_->net.setInput(state_->input);
  state_->output = state_->net.forward();
  CV_Assert(state_->output.dims == 4 && state_->output.type() == CV_32F);

  std::vector<cv::Mat> outputs(state_->output.size[1]);
  for (int index = 0; index < state_->output.size[1]; ++index)
    outputs[index] = plane_of(state_->output, index);
  return outputs;
}

}  // namespace sudokusnap
