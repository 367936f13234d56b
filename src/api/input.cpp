#include <opencv2/imgproc.hpp>

#include "state.hpp"

namespace sudokusnap {
inline namespace v1 {

Input Input::file(const std::filesystem::path& path) {
  return Input(std::make_shared<const State>(State{path}));
}

Input Input::bytes(std::string_view file_contents) {
  return Input(std::make_shared<const State>(State{State::Bytes(file_contents)}));
}

Input Input::text(std::string_view puzzles) {
  return bytes(puzzles);
}

Input Input::pixels(const std::uint8_t* data, int width, int height, PixelFormat format, std::size_t stride) {
  constexpr int kAsItIs = -1;
  constexpr std::array<std::pair<int, int>, 5> kChannelsAndConversions{{{1, cv::COLOR_GRAY2BGR},
                                                                        {3, cv::COLOR_RGB2BGR},
                                                                        {3, kAsItIs},
                                                                        {4, cv::COLOR_RGBA2BGR},
                                                                        {4, cv::COLOR_BGRA2BGR}}};
  const auto [channels, conversion] = kChannelsAndConversions.at(static_cast<std::size_t>(format));
  if (data == nullptr || width < 1 || height < 1 ||
      (stride != 0 && stride / channels < static_cast<std::size_t>(width))) {
    throw UsageError("pixels: give data, a width and a height from 1, and a stride that holds a row.");
  }
  const cv::Mat given(height, width, CV_8UC(channels), const_cast<std::uint8_t*>(data), stride);
  cv::Mat bgr;
  if (conversion == kAsItIs) {
    given.copyTo(bgr);
  } else {
    cv::cvtColor(given, bgr, conversion);
  }
  return Input(std::make_shared<const State>(State{bgr}));
}

}  // namespace v1
}  // namespace sudokusnap
