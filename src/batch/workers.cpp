#include "batch/workers.hpp"

#include <utility>

namespace sudokusnap {
namespace {

// Jobs for each worker that may be undelivered: enough to work on behind one slow picture.
constexpr std::ptrdiff_t kBacklog = 16;

}  // namespace

Workers::Workers(int count, const PipelineOptions& options) : options_(options), pipelines_(count) {
  pipelines_.front().emplace(options);
  for (std::optional<Pipeline>& pipeline : pipelines_) idle_.push(&pipeline);
  results_.set_capacity(kBacklog * count);
}

Workers::~Workers() {
  stopped_ = true;
  wait_for_deliveries();
}

void Workers::submit(Job job) {
  if (pipelines_.size() == 1) {
    job (*pipelines_.front())();
  } else if (!held_ && !deliverer_.valid()) {
    held_ = std::move(job);
  } else {
    release();
    start(std::move(job));
  }
}

void Workers::release() {
  if (held_) start(std::exchange(held_, nullptr));
}

void Workers::finish() {
  if (held_) std::exchange(held_, nullptr) (*pipelines_.front())();
  wait_for_deliveries();
  if (failure_) std::rethrow_exception(failure_);
}

void Workers::start(Job job) {
  if (stopped_) std::rethrow_exception(failure_);
  if (!deliverer_.valid()) deliverer_ = std::async(std::launch::async, &Workers::deliver_in_order, this);
  std::optional<Pipeline>* pipeline = nullptr;
  idle_.pop(pipeline);
  results_.push(std::async([this, pipeline, job = std::move(job)]() mutable {
    const auto hand_back = [this](std::optional<Pipeline>* used) { idle_.push(used); };
    const std::unique_ptr<std::optional<Pipeline>, decltype(hand_back)> lease(pipeline, hand_back);
    // The job may hold a whole file, which must not wait for the delivery.
    return std::exchange(job, nullptr)(*pipeline ? **pipeline : pipeline->emplace(options_));
  }));
}

void Workers::deliver_in_order() {
  for (std::future<Delivery> result; results_.pop(result), result.valid();) {
    try {
      const Delivery delivery = result.get();
      if (!stopped_) delivery();
    } catch (...) {
      if (!failure_) failure_ = std::current_exception();
      stopped_ = true;
    }
  }
}

void Workers::wait_for_deliveries() {
  if (!deliverer_.valid()) return;
  results_.emplace();
  deliverer_.get();
}

}  // namespace sudokusnap
