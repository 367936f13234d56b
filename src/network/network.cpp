#include "network/network.hpp"

#include <array>
#include <fstream>

#include "board/verdict.hpp"
#include "network/convolution.hpp"

namespace sudokusnap {
namespace {

// Bytes. Many times any model that could answer in a blink; a larger file was named by mistake.
constexpr std::uintmax_t kLargestModel = 256U << 20U;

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

std::string read_model_file(const std::filesystem::path& path) {
  const auto failure = [&](const std::string& cause) {
    return Failure("bad_model", "Cannot read the model " + path.string() + ": " + cause + ".");
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw failure(error.message());
  if (size == 0 || size > kLargestModel) throw failure(size == 0 ? "it is empty" : "it is over 256 MiB");
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw failure(std::generic_category().message(errno));
  }
  return bytes;
}

}  // namespace sudokusnap
