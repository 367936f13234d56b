#include "batch/generate.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "batch/chunks.hpp"
#include "batch/workers.hpp"
#include "booklet/sheets.hpp"
#include "generator/generator.hpp"

namespace sudokusnap {
namespace {

// The sheets are made in memory. This many are 2,500 pages.
constexpr std::uint64_t kMostOnSheets = 10'000;

Rules rules_for(const GenerateOptions& options) {
  try {
    return Rules(
        {.side = options.side, .diagonals = options.variant.diagonal, .windows = options.variant.windoku});
  } catch (const std::invalid_argument&) {
    throw UsageError("--side " + std::to_string(options.side) +
                     (options.variant.windoku
                          ? ": a windoku has a side of 9."
                          : ": that has no boxes. Give 4, 6, 8, 9, 10, 12, 14, 15 or 16."));
  }
}

std::string heading_for(const GenerateOptions& options) {
  std::string heading = options.variant.windoku    ? "Windoku"
                        : options.variant.diagonal ? "Sudoku X"
                                                   : "Sudoku";
  if (options.difficulty) heading.append(", ").append(to_string(*options.difficulty));
  if (options.variant.windoku) return heading + ". Each shaded window also holds every digit once.";
  return options.variant.diagonal ? heading + ". Each shaded diagonal also holds every digit once." : heading;
}

}  // namespace

void run_generate(const GenerateOptions& options, int jobs, Console& console) {
  const Rules rules = rules_for(options);
  if (!options.pdf.empty() && options.count > kMostOnSheets)
    throw UsageError("--pdf takes up to " + std::to_string(kMostOnSheets) +
                     " puzzles. Give a lower --count.");
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  if (!options.seed)
    console.log(LogLevel::note, "To make these puzzles again, add --seed " + std::to_string(seed));

  // Scripts rely on the two columns of classic and diagonal puzzles.
  const std::string variant = options.variant.windoku ? ",windoku" : "";
  std::string header = variant.empty() ? "quizzes,solutions\n" : "quizzes,solutions,variant\n";
  std::vector<SheetPuzzle> for_sheets;
  console.start_progress(static_cast<double>(options.count));
  ChunkSize chunk_size(ChunkSize::kLineBytes);
  Workers workers(jobs, {});
  for (std::uint64_t first = 0, end = 0; first < options.count; first = end) {
    end = first + std::min<std::uint64_t>(chunk_size.get(), options.count - first);
    workers.submit([&, first, end](Pipeline&) -> Delivery {
      std::string rows;
      std::vector<SheetPuzzle> puzzles;
      chunk_size.learn_from(end - first, [&] {
        for (std::uint64_t index = first; index < end; ++index) {
          const GeneratedPuzzle puzzle = generate_puzzle(seed, index, rules, options.difficulty);
          std::string givens = to_string(puzzle.givens);
          // Data sets with this header write an empty cell as 0.
          std::ranges::replace(givens, '.', '0');
          rows += givens + "," + to_string(puzzle.solution);
          (rows += variant) += '\n';
          if (!options.pdf.empty()) puzzles.push_back({puzzle.givens, puzzle.solution});
        }
      });
      return [&, end, rows = std::move(rows), puzzles = std::move(puzzles)] {
        console.print(std::exchange(header, {}) + rows);
        for_sheets.insert(for_sheets.end(), puzzles.begin(), puzzles.end());
        console.show_progress(static_cast<std::int64_t>(end), static_cast<double>(end));
      };
    });
  }
  workers.finish();
  if (options.pdf.empty()) return;
  console.write_file(options.pdf, puzzle_sheets(for_sheets, rules, heading_for(options)), WriteMode::replace);
  console.log(LogLevel::note, "Wrote " + printable(options.pdf.string()));
}

}  // namespace sudokusnap
