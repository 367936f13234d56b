// Takes one candidate grid to a verdict, with no more work than the picture calls for.
#pragma once

#include <functional>
#include <future>
#include <optional>

#include "ocr/network_reader.hpp"
#include "ocr/symbols.hpp"
#include "ocr/tesseract_reader.hpp"
#include "pipeline/grid_pictures.hpp"
#include "pipeline/killer_reader.hpp"
#include "pipeline/options.hpp"

namespace sudokusnap {

struct ReadGrid {
  Mesh mesh;  // In the picture's full-scale pixels, numbered as the puzzle is read.
  Reading reading;
  Verdict verdict;
  float score = 0;  // The finder's, for the mesh.
};

class GridReader {
 public:
  // Gives a better mesh for the same grid, if there is one.
  using Refine = std::function<GridCandidate(const GridCandidate&)>;

  // Throws Failure for a model file that cannot be used.
  explicit GridReader(const PipelineOptions& options);

  // Gets the first network ready on another thread.
  void start_loading();

  // `candidate` is in full-scale pixels. Nothing if it turns out not to be a Sudoku.
  std::optional<ReadGrid> read(Picture& picture, GridCandidate candidate, const Refine& refine,
                               Observer& observer);

 private:
  NetworkReader& quick(Observer& observer);
  NetworkReader& careful(Observer& observer);
  // The quick network's reading of a classic puzzle, if that is beyond doubt.
  std::optional<ReadGrid> accept_quickly(GridPictures& grid, BoardReading glance, Observer& observer);
  std::optional<ReadGrid> read_carefully(GridPictures& grid, bool by_network, Observer& observer);
  // Updates `candidate` with any better mesh that it finds.
  std::optional<ReadGrid> read_without_cages(Picture& picture, GridPictures& first, GridCandidate& candidate,
                                             const Refine& refine, Observer& observer);
  [[nodiscard]] bool may_be_killer(int side) const;
  // Those that the cage network saw and the digit reader did not, having never met a digit so far off centre.
  void read_missed_digits(GridPictures& grid, const CageSighting& sighting, Reading& reading,
                          Observer& observer);
  std::optional<ReadGrid> read_killer(GridPictures& grid, CageSighting sighting, Observer& observer);
  // Turns the grid upright too. Without a network, Tesseract reads alone.
  BoardReading read_digits(GridPictures& grid, NetworkReader* network, Observer& observer);
  void ask_tesseract(GridPictures& grid, Reading& reading, Observer& observer);

  ReconcileOptions rules_;
  OcrChoice choice_;
  bool uses_networks_;
  bool has_own_network_;  // The user's model stands in for both built-in ones.
  std::future<NetworkReader> loading_;
  std::optional<NetworkReader> quick_;
  std::optional<NetworkReader> careful_;
  TesseractReader tesseract_;
  SymbolReader symbols_;
  KillerReader killer_;
};

}  // namespace sudokusnap
