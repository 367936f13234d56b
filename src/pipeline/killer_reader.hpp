// Runs the stages that only a killer needs: finding its cages, and reading their sums.
#pragma once

#include <optional>

#include "markings/cage_finder.hpp"
#include "ocr/sums.hpp"
#include "pipeline/grid_pictures.hpp"

namespace sudokusnap {

class KillerReader {
 public:
  // Turns the grid upright too. Nothing if it has no cages; with `is_expected`, one sum is enough.
  std::optional<CageSighting> find_cages(GridPictures& grid, bool is_expected, Observer& observer);
  // May turn the grid again, and sight it afresh, if the sums read better another way up.
  void read_sums(GridPictures& grid, CageSighting& sighting, Observer& observer);

 private:
  CageSighting look(GridPictures& grid, Observer& observer);
  // Gives the sighting the style in which its sums read best, and returns their legibility.
  float fit_sums(GridPictures& grid, CageSighting& sighting, float to_beat, Observer& observer);
  void settle_pose(GridPictures& grid, CageSighting& sighting, Observer& observer);

  std::optional<CageFinder> finder_;
  SumReader sums_;
};

// Whether this looks more like a classic puzzle with pencil notes in its corners.
bool may_be_notes(const CageSighting& sighting);

// The digit readers take dashes and sums for digits now and then, so the sighting has most say in which cells
// hold one.
void keep_sighted_digits(Reading& reading, const CageSighting& sighting);

}  // namespace sudokusnap
