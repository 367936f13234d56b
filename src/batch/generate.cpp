#include "batch/generate.hpp"

#include <algorithm>
#include <random>

#include "batch/chunks.hpp"
#include "batch/workers.hpp"
#include "generator/generator.hpp"

namespace sudokusnap {

void run_generate(const GenerateOptions& options, int jobs, Console& console) {
  const Rules rules({.diagonals = options.variant.diagonal});
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  if (!options.seed)
    console.log(LogLevel::note, "To make these puzzles again, add --seed " + std::to_string(seed));

  console.print("quizzes,solutions\n");
  console.start_progress(static_cast<double>(options.count));
  ChunkSize chunk_size(ChunkSize::kMostLines);
  Workers workers(jobs, {});
  for (std::uint64_t first = 0, end = 0; first < options.count; first = end) {
    end = first + std::min<std::uint64_t>(chunk_size.get(), options.count - first);
    workers.submit([&, first, end](Pipeline&) -> Delivery {
      std::string rows;
      chunk_size.learn_from(end - first, [&] {
        for (std::uint64_t index = first; index < end; ++index) {
          const GeneratedPuzzle puzzle = generate_puzzle(seed, index, rules, options.difficulty);
          std::string givens = to_string(puzzle.givens);
          // Data sets with this header write an empty cell as 0.
          std::ranges::replace(givens, '.', '0');
          rows += givens + "," + to_string(puzzle.solution) + "\n";
        }
      });
      return [&console, end, rows = std::move(rows)] {
        console.print(rows);
        console.show_progress(static_cast<std::int64_t>(end), static_cast<double>(end));
      };
    });
  }
  workers.finish();
}

}  // namespace sudokusnap
