// Groups small pieces of work, so that handing them to a worker costs next to nothing.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>

namespace sudokusnap {

// How many puzzles to put in one job. Solvers differ ten thousand times in speed, so it is learnt on the way.
class ChunkSize {
 public:
  // A little more than a classic puzzle's result takes: as digits, as a row of text and as JSON.
  static constexpr std::size_t kLineBytes = 96;
  static constexpr std::size_t kRowBytes = 192;
  static constexpr std::size_t kRecordBytes = 768;

  explicit ChunkSize(std::size_t result_bytes) : most_(kMostBytes / static_cast<double>(result_bytes)) {}

  [[nodiscard]] std::size_t get() const { return size_.load(std::memory_order_relaxed); }

  // Runs one job's work on `count` puzzles. Any thread may.
  template <typename Work>
  void learn_from(std::size_t count, Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    const double fitting = static_cast<double>(count) * std::min(kMostGrowth, kSeconds / took.count());
    size_.store(static_cast<std::size_t>(std::clamp(fitting, 1.0, most_)), std::memory_order_relaxed);
  }

 private:
  // Of one chunk's results. It bounds the memory of those that wait their turn.
  static constexpr double kMostBytes = 48 * 1024;
  // Long enough to hide the hand-over, and short enough for results to seem to stream.
  static constexpr double kSeconds = 0.02;
  // One quick puzzle says little about the next thousand.
  static constexpr double kMostGrowth = 4;

  double most_;
  std::atomic<std::size_t> size_{1};
};

}  // namespace sudokusnap
