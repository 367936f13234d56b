// What the installed classes hide.
#pragma once

#include <variant>

#include "pipeline/pipeline.hpp"
#include "sudokusnap/reader.hpp"

namespace sudokusnap {

struct Options::State : PipelineOptions {};

struct Input::State {
  using Bytes = std::string;
  std::variant<std::filesystem::path, Bytes, cv::Mat> source;
};

struct Result::State {
  Record record;
  // For a puzzle in a picture.
  std::shared_ptr<const Document> document;
  Mesh mesh;
};

}  // namespace sudokusnap
