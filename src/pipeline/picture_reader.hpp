// Searches a picture at ever finer pyramid levels, and reads the grids that it finds.
#pragma once

#include <vector>

#include "pipeline/grid_finder.hpp"
#include "pipeline/inventory.hpp"

namespace sudokusnap {

class PictureReader {
 public:
  // Throws Failure for a model file that cannot be used.
  explicit PictureReader(const PipelineOptions& options)
      : choice_(options.finder), side_(options.side), variant_(options.variant), reader_(options) {}

  // Stops as soon as `selection` has what it needs. Throws Failure when the picture turns out to be damaged.
  GridInventory read(Picture& picture, Selection selection, Observer& observer);

 private:
  std::optional<ReadGrid> read_grid(Picture& picture, const GridCandidate& candidate,
                                    const GridReader::Refine& refine, GridInventory& inventory,
                                    Observer& observer);
  void search_with_network(Picture& picture, Selection selection, GridInventory& inventory,
                           Observer& observer);
  void search_contours(Picture& picture, Selection selection, GridInventory& inventory, Observer& observer);

  [[nodiscard]] bool is_wanted(const Mesh& mesh) const;

  FinderChoice choice_;
  std::optional<int> side_;
  std::optional<Variant> variant_;
  NetworkGridFinder finder_;
  GridReader reader_;
};

}  // namespace sudokusnap
