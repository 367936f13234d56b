// Adds up the time of each stage, and numbers the debug pictures.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "base/observer.hpp"
#include "pipeline/pipeline.hpp"

namespace sudokusnap {

class StageRecorder : public Observer {
 public:
  explicit StageRecorder(decltype(PageRequest::save_debug_picture) save = {}) : save_(std::move(save)) {}

  void stage_took(std::string_view stage, double milliseconds) override {
    const auto known = std::ranges::find(timings_, stage, &Timings::value_type::first);
    if (known == timings_.end()) {
      timings_.emplace_back(stage, milliseconds);
    } else {
      known->second += milliseconds;
    }
  }

  [[nodiscard]] bool wants_pictures() const override { return save_ != nullptr; }

  void show(std::string_view name, const cv::Mat& pixels) override {
    if (wants_pictures()) save_(fmt::format("{:02}-{}.png", ++shown_, name), pixels);
  }

  [[nodiscard]] const Timings& timings() const { return timings_; }

 private:
  decltype(PageRequest::save_debug_picture) save_;
  Timings timings_;
  int shown_ = 0;
};

}  // namespace sudokusnap
