#include <algorithm>
#include <random>

#include "cli/chunks.hpp"
#include "cli/commands.hpp"
#include "cli/log.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/workers.hpp"
#include "generator/generator.hpp"

namespace sudokusnap {

int run_generate(const Options& options) {
  const GenerateOptions& wanted = options.generate;
  const Variant variant = options.pipeline.variant.value_or(Variant::classic);
  const std::uint64_t seed = wanted.seed ? *wanted.seed : std::random_device()();
  if (!wanted.seed) log_note("To make these puzzles again, add --seed " + std::to_string(seed));

  print("quizzes,solutions\n");
  Progress progress(options.quiet, static_cast<double>(wanted.count));
  ChunkSize chunk_size(ChunkSize::kMostLines);
  Workers workers(options.jobs, {});
  for (std::uint64_t first = 0, end = 0; first < wanted.count; first = end) {
    end = first + std::min<std::uint64_t>(chunk_size.get(), wanted.count - first);
    workers.submit([&, first, end](Pipeline&) -> Delivery {
      std::string rows;
      chunk_size.learn_from(end - first, [&] {
        for (std::uint64_t index = first; index < end; ++index) {
          const GeneratedPuzzle puzzle = generate_puzzle(seed, index, variant, wanted.difficulty);
          std::string givens = to_string(puzzle.givens);
          // Data sets with this header write an empty cell as 0.
          std::ranges::replace(givens, '.', '0');
          rows += givens + "," + to_string(puzzle.solution) + "\n";
        }
      });
      return [&progress, end, rows = std::move(rows)] {
        progress.print_results(rows);
        progress.update(static_cast<std::int64_t>(end), static_cast<double>(end));
      };
    });
  }
  workers.finish();
  return 0;
}

}  // namespace sudokusnap
