// Runs jobs side by side and delivers their results in order, in bounded memory.
#pragma once

#include <oneapi/tbb/concurrent_queue.h>

#include <atomic>
#include <exception>
#include <functional>
#include <future>
#include <optional>
#include <vector>

#include "pipeline/pipeline.hpp"

namespace sudokusnap {

// Runs after the deliveries of all earlier jobs, and never beside another.
using Delivery = std::function<void()>;
// Runs on any thread, with a pipeline that no other job is using.
using Job = std::function<Delivery(Pipeline&)>;

// One thread submits. With one worker, or only one job, that thread does all the work itself.
// The first exception from a job or a delivery stops the rest, and comes out of submit() or finish().
class Workers {
 public:
  // Throws Failure for a model file that cannot be used.
  Workers(int count, const PipelineOptions& options);
  ~Workers();

  // Waits while too much is under way. The first job is held back in case it is the only one.
  void submit(Job job);
  // Starts a job that is held back. Call it before waiting for more input.
  void release();
  void finish();

 private:
  void start(Job job);
  void deliver_in_order();
  void wait_for_deliveries();

  PipelineOptions options_;
  std::vector<std::optional<Pipeline>> pipelines_;
  tbb::concurrent_bounded_queue<std::optional<Pipeline>*> idle_;
  tbb::concurrent_bounded_queue<std::future<Delivery>> results_;  // An empty future ends them.
  Job held_;
  std::future<void> deliverer_;
  std::exception_ptr failure_;
  std::atomic<bool> stopped_ = false;
};

}  // namespace sudokusnap
