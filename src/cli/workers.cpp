#include "cli/workers.hpp"

#include <utility>

namespace sudokusnap {
namespace {

// Jobs for each worker that may be undelivered: enough to work on behind one slow picture.
constexpr std::size_t kBacklog = 16;

}  // namespace

Workers::Workers(int count, const PipelineOptions& options)
    : count_(count), options_(options), first_pipeline_(options) {}

Workers::~Workers() {
  stop();
}

void Workers::submit(Job job) {
  if (count_ == 1) {
    job(first_pipeline_)();
  } else if (!held_ && threads_.empty()) {
    held_ = std::move(job);
  } else {
    release();
    enqueue(std::move(job));
  }
}

void Workers::release() {
  if (held_) enqueue(std::exchange(held_, nullptr));
}

void Workers::finish() {
  if (held_) std::exchange(held_, nullptr)(first_pipeline_)();
  {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return failure_ || slots_.empty(); });
  }
  stop();
  if (failure_) std::rethrow_exception(failure_);
}

void Workers::enqueue(Job job) {
  if (threads_.size() < count_) threads_.emplace_back(&Workers::work, this, threads_.empty());
  std::unique_lock lock(mutex_);
  // A waiting job may hold a whole file, so few may wait.
  has_room_.wait(lock, [&] { return failure_ || (waiting_ < count_ && slots_.size() < kBacklog * count_); });
  if (failure_) std::rethrow_exception(failure_);
  slots_.push_back({std::move(job), nullptr});
  ++waiting_;
  has_work_.notify_one();
}

void Workers::work(bool is_first_thread) {
  try {
    if (is_first_thread) return serve(first_pipeline_);
    Pipeline own(options_);
    serve(own);
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    stopping_ = true;
    has_room_.notify_one();
  }
}

void Workers::serve(Pipeline& pipeline) {
  std::unique_lock lock(mutex_);
  while (true) {
    has_work_.wait(lock, [&] { return stopping_ || waiting_ > 0; });
    if (stopping_) return;
    Slot& slot = slots_[slots_.size() - waiting_--];
    Job job = std::exchange(slot.job, nullptr);
    has_room_.notify_one();
    lock.unlock();
    Delivery delivery = std::exchange(job, nullptr)(pipeline);
    lock.lock();
    slot.delivery = std::move(delivery);
    // A slot stays at the front, empty, while it is delivered. That keeps other threads from delivering.
    while (!stopping_ && !slots_.empty() && slots_.front().delivery) {
      delivery = std::exchange(slots_.front().delivery, nullptr);
      lock.unlock();
      std::exchange(delivery, nullptr)();
      lock.lock();
      slots_.pop_front();
      has_room_.notify_one();
    }
  }
}

void Workers::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  has_work_.notify_all();
  for (std::thread& thread : std::exchange(threads_, {})) thread.join();
}

}  // namespace sudokusnap
