// The one place that calls the stages in order.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "board/verdict.hpp"
#include "image/image.hpp"
#include "locate/mesh.hpp"
#include "reconcile/correction.hpp"
#include "support/observer.hpp"

namespace sudokusnap {

enum class OcrChoice { automatic, tesseract, cnn };
enum class SolverChoice { fast, mrv, neural };

// Which of a picture's grids are wanted.
enum class Selection {
  main,        // An unfinished puzzle before a printed solution, then the largest.
  unfinished,  // All but printed solutions, in reading order.
  all,         // In reading order.
};

struct PipelineOptions {
  std::optional<Variant> variant;  // Unset: decide from the picture.
  OcrChoice ocr = OcrChoice::automatic;
  SolverChoice solver = SolverChoice::fast;
  int max_solutions = 2;
  bool repair = true;
  std::vector<Correction> corrections;  // Applied to every puzzle returned, after it has been chosen.
  // Empty: the built-in weights.
  std::filesystem::path ocr_model;
  std::filesystem::path tesseract_model;
  std::filesystem::path solver_model;
};

struct FoundPuzzle {
  Verdict verdict;
  Mesh mesh;  // In the picture's full-scale pixels, numbered as the puzzle is read.
  int place =
      1;  // In reading order from 1: a main grid among all that were seen, any other among those selected.
};

struct Findings {
  std::vector<FoundPuzzle> puzzles;  // Empty when the picture holds no grid that is wanted.
  int passed_over = 0;               // Grids that were seen and not selected.
};

// Loads each model when it is first needed, except that the constructor throws Failure for a model file in
// the options that cannot be used. Not thread-safe: give each thread its own.
class Pipeline {
 public:
  explicit Pipeline(PipelineOptions options);
  ~Pipeline();

  // Throws Failure when the picture turns out to be damaged.
  Findings read(Picture& picture, Selection selection, Observer& observer);

  // For a puzzle that came as text.
  Verdict solve(const Grid& givens);

 private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace sudokusnap
