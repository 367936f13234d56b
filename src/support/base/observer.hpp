// The one way in which stages show their work.
#pragma once

#include <string_view>

#include "base/timings.hpp"

namespace cv {
class Mat;
}

namespace sudokusnap {

// Ignores everything; override what is of interest.
class Observer {
 public:
  virtual ~Observer() = default;

  // May throw, to cancel the work.
  virtual void stage_begins() {}
  // A stage may run several times for one picture, and reports each run.
  virtual void stage_took(std::string_view /*stage*/, double /*milliseconds*/) {}

  // Pictures cost time to draw, so stages ask first.
  [[nodiscard]] virtual bool wants_pictures() const { return false; }
  virtual void show(std::string_view /*name*/, const cv::Mat& /*grey_or_bgr*/) {}
};

// Runs `work`, tells the observer how long it took, and returns its result, if it has one.
template <typename Work>
auto timed(Observer& observer, std::string_view stage, Work&& work) {
  observer.stage_begins();
  struct Stopwatch {
    Observer& observer;
    std::string_view stage;
    Timer timer{};

    ~Stopwatch() { observer.stage_took(stage, timer.milliseconds()); }
  } const stopwatch{observer, stage};
  return work();
}

}  // namespace sudokusnap
