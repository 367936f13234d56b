// Turns the pixels under a mesh into evidence. It knows no rules, and never asks whether anything solves.
#pragma once

#include <future>
#include <optional>

#include "ocr/handwriting.hpp"
#include "ocr/network_reader.hpp"
#include "ocr/notes.hpp"
#include "ocr/symbols.hpp"
#include "ocr/tesseract_reader.hpp"
#include "pipeline/grid_pictures.hpp"
#include "pipeline/layout_reader.hpp"
#include "pipeline/options.hpp"

namespace sudokusnap {

// A board that a network rates below this is worth no more time, unless its lines vouch for it.
inline constexpr float kUnlikeASudoku = 0.01F;

struct CarefulReading {
  Evidence evidence;
  std::optional<CageMap> cages;
};

// Each reading turns its grid upright too.
class GridReader {
 public:
  // Throws Failure for a model file that cannot be used.
  explicit GridReader(const PipelineOptions& options);

  // Gets the first network ready on another thread.
  void start_loading();

  // The digits alone. Nothing where the quick network does not apply, as to grids of other sizes.
  std::optional<Evidence> read_quickly(GridPictures& grid, Observer& observer);
  // All that bears on a verdict, but cages, marks and the lines beyond the border only `with_layout`. Nothing
  // if the lines already show that it is no Sudoku.
  std::optional<CarefulReading> read_carefully(GridPictures& grid, bool with_layout, Observer& observer);
  // The pencil notes, if an earlier reading saw any. `cages` says where a killer's sums stand.
  std::vector<NoteReading> read_notes(GridPictures& grid, const Evidence& evidence,
                                      const std::optional<CageMap>& cages, Observer& observer);

 private:
  NetworkReader& careful(Observer& observer);
  // Without a network, Tesseract reads alone.
  std::optional<Evidence> read_digits(GridPictures& grid, NetworkReader* network, bool is_upright,
                                      Observer& observer);
  // Returns whether the map has cages, now with their sums. Those that are in doubt or cannot be read become
  // unknown marks.
  bool read_cages(GridPictures& grid, LayoutMap& layout, Observer& observer);
  void look_closer(GridPictures& grid, Evidence& evidence, Observer& observer);

  std::optional<Variant> variant_;
  OcrChoice choice_;
  bool uses_networks_;
  bool has_own_network_;  // The user's model stands in for both built-in ones.
  std::future<NetworkReader> loading_;
  std::optional<NetworkReader> quick_;
  std::optional<NetworkReader> careful_;
  std::optional<HandwritingReader> handwriting_;
  std::optional<NotesReader> notes_;
  TesseractReader tesseract_;
  SymbolReader symbols_;
  LayoutReader layouts_;
};

}  // namespace sudokusnap
