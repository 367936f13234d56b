#include "pipeline/pipeline.hpp"

#include "reconcile/reconcile.hpp"

namespace sudokusnap {

class Pipeline::Stages {
 public:
  PipelineOptions options;
};

Pipeline::Pipeline(PipelineOptions options) : stages_(new Stages{std::move(options)}) {}
Pipeline::~Pipeline() = default;

Findings Pipeline::read(Picture& /*picture*/, Selection /*selection*/, Observer& /*observer*/) {
  throw Failure("unsupported", "Reading pictures is not built yet.");
}

Verdict Pipeline::solve(const Grid& givens) {
  const PipelineOptions& options = stages_->options;
  const Engine engine = options.solver == SolverChoice::mrv ? Engine::mrv : Engine::fast;
  return judge(givens, {}, {options.variant, engine, options.max_solutions, options.repair},
               options.corrections);
}

}  // namespace sudokusnap
