// Runs jobs side by side and delivers their results in order, in bounded memory.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "pipeline/pipeline.hpp"

namespace sudokusnap {

// Runs after the deliveries of all earlier jobs, and never beside another.
using Delivery = std::function<void()>;
// Runs on any thread, with that thread's own pipeline.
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
  struct Slot {
    Job job;
    Delivery delivery;
  };

  void enqueue(Job job);
  void work(bool is_first_thread);
  void serve(Pipeline& pipeline);
  void stop();

  std::size_t count_;
  PipelineOptions options_;
  Pipeline first_pipeline_;
  Job held_;
  std::vector<std::thread> threads_;

  std::mutex mutex_;  // Guards all that follows.
  std::condition_variable has_work_;
  std::condition_variable has_room_;
  std::deque<Slot> slots_;   // Not yet delivered, in order.
  std::size_t waiting_ = 0;  // The last so many slots have not begun.
  bool stopping_ = false;
  std::exception_ptr failure_;
};

}  // namespace sudokusnap
