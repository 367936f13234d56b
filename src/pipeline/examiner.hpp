// Takes one candidate grid to a verdict, with no more work than the picture calls for.
#pragma once

#include <future>
#include <memory>
#include <optional>

#include "image/image.hpp"
#include "locate/locate.hpp"
#include "ocr/ocr.hpp"
#include "pipeline/pipeline.hpp"
#include "reconcile/reconcile.hpp"

namespace sudokusnap {

// Pixels. Decoding at this size is hardly slower than at any smaller one, and serves most pictures
// throughout.
inline constexpr int kFirstLookSide = 600;

struct Examined {
  Mesh mesh;  // In the picture's full-scale pixels, numbered as the puzzle is read.
  Reading reading;
  Verdict verdict;
  float score = 0;  // The finder's, for the mesh.
};

class Examiner {
 public:
  Examiner(const PipelineOptions& options, const ReconcileOptions& rules);

  // Gets the first reader ready on another thread.
  void start_loading();

  // `candidate` is in full-scale pixels. Nothing if it turns out not to be a Sudoku.
  std::optional<Examined> examine(Picture& picture, GridCandidate candidate, Locator& locator,
                                  Observer& observer);

 private:
  std::optional<Examined> read(Picture& picture, GridCandidate grid, Reader& network, Reader* tesseract,
                               Observer& observer);

  ReconcileOptions rules_;
  OcrChoice choice_;
  bool own_network_;  // The user's model stands in for both built-in ones.
  std::future<std::unique_ptr<Reader>> loading_;
  std::unique_ptr<Reader> quick_;
  std::unique_ptr<Reader> careful_;
  std::unique_ptr<Reader> tesseract_;
};

}  // namespace sudokusnap
