// Runs the stages that only cages and marks need: finding them, and reading their numbers.
#pragma once

#include <optional>

#include "markings/layout_finder.hpp"
#include "ocr/sums.hpp"
#include "pipeline/grid_pictures.hpp"

namespace sudokusnap {

class LayoutReader {
 public:
  // With `may_turn`, it turns a killer upright first.
  LayoutMap find(GridPictures& grid, bool may_turn, Observer& observer);
  // May turn the grid again, and map it afresh, if the sums read better another way up.
  void read_sums(GridPictures& grid, LayoutMap& map, Observer& observer);
  // The marks, with the numbers outside the grid. Without Tesseract, those are marks that are not known.
  MarkReading read_marks(GridPictures& grid, const LayoutMap& map, const Evidence& digits,
                         bool with_tesseract, Observer& observer);

 private:
  // At least one of them must be likely.
  std::vector<MarkSite> read_numbers(GridPictures& grid, std::span<const OutsideNumber> numbers);
  // Gives the map the style in which its sums read best, and returns their legibility.
  float fit_sums(GridPictures& grid, CageMap& map, float to_beat, Observer& observer);
  void settle_pose(GridPictures& grid, LayoutMap& map, Observer& observer);

  std::optional<LayoutFinder> finder_;
  SumReader sums_;
};

// With `is_expected`, one sum is enough.
bool has_cages(const LayoutMap& map, bool is_expected);

// The digit readers take dashes, sums and arrows for digits now and then, so the map has most say in which
// cells hold one.
void pool_digits_seen(Evidence& evidence, const CageMap& map);

}  // namespace sudokusnap
