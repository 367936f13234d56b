#include "pipeline/grid_reader.hpp"

#include <algorithm>
#include <cfloat>
#include <numeric>

#include "infer/screening.hpp"
#include "markings/markings.hpp"
#include "ocr/draw_reading.hpp"

namespace sudokusnap {
namespace {

void add_colours(Evidence& evidence, const std::vector<CellImage>& cells) {
  for (std::size_t index = 0; index < cells.size(); ++index) {
    std::ranges::copy(cells[index].paper.val, evidence.cells[index].paper.begin());
    std::ranges::copy(cells[index].ink.val, evidence.cells[index].ink.begin());
  }
}

// A digit that a smaller grid cannot hold is one that it can, as far as the reader allows, or else something
// else.
void limit_digits(Evidence& evidence) {
  constexpr float kMostGain = 10;
  if (evidence.width() >= kClassicSide) return;
  for (CellReading& cell : evidence.cells) {
    const std::span possible = std::span(cell.digit).subspan(1, evidence.width());
    const float any_digit = cell.any_digit();
    const float share = std::accumulate(possible.begin(), possible.end(), FLT_MIN);
    const float gain = std::min(kMostGain, any_digit / share);
    std::fill(cell.digit.begin() + 1 + evidence.width(), cell.digit.end(), 0.F);
    for (float& chance : possible) chance *= gain;
    cell.hidden += std::max(0.F, any_digit - gain * share);
  }
}

// A quick reading stands only for a classic puzzle, so Tesseract's time would be wasted on anything else.
bool could_stand(const Evidence& evidence) {
  constexpr int kFewestClues = 17;
  const auto is_filled = [](const CellReading& cell) { return cell.any_digit() >= 0.5F; };
  return evidence.is_sudoku >= 0.5F && std::ranges::count_if(evidence.cells, is_filled) >= kFewestClues;
}

bool may_be_caged(int side) {
  return side == 4 || side == 6 || side == kClassicSide;
}

bool has_unknown_marks(const LayoutMap& layout) {
  constexpr int kFewest = 3;
  const auto is_unknown = [](const MarkSite& site) { return site.options.front().mark == Mark::unknown; };
  return std::ranges::count_if(layout.marks, is_unknown) >= kFewest;
}

// Nothing then shows another way up, though a reader may take arrows for digits.
bool has_no_digits(const LayoutMap& layout) {
  return std::ranges::max(layout.killer.has_digit) < 0;
}

}  // namespace

GridReader::GridReader(const PipelineOptions& options)
    : variant_(options.variant),
      choice_(options.ocr),
      uses_networks_(options.ocr != OcrChoice::tesseract || options.finder != FinderChoice::contour),
      has_own_network_(!options.ocr_model.empty()) {
  if (has_own_network_) {
    careful_ = load_model(options.ocr_model, "a model for reading digits", [](std::string_view bytes) {
      NetworkReader reader(bytes);
      reader.try_out();
      return reader;
    });
  }
  if (!options.tesseract_model.empty()) {
    tesseract_ = load_model(options.tesseract_model, "a Tesseract LSTM model",
                            [](std::string_view bytes) { return TesseractReader(bytes); });
  }
}

void GridReader::start_loading() {
  if (!uses_networks_ || has_own_network_ || quick_ || loading_.valid()) return;
  loading_ = std::async([] {
    NetworkReader reader = NetworkReader::quick();
    reader.try_out();
    return reader;
  });
}

NetworkReader& GridReader::careful(Observer& observer) {
  if (!careful_) careful_ = timed(observer, "load", NetworkReader::careful);
  return *careful_;
}

std::optional<Evidence> GridReader::read_digits(GridPictures& grid, NetworkReader* network, bool is_upright,
                                                Observer& observer) {
  const int cell_size = network != nullptr ? NetworkReader::kCellSize : kGlyphBoardCell;
  const auto read = [&] {
    if (network == nullptr) {
      const bool is_large = has_symbols(grid.mesh().side);
      const Glyphs glyphs =
          grid.glyphs(is_large ? Symbols::up_to_two_characters : Symbols::digits, [](Cell) { return true; });
      const std::function<Evidence()> ask_network = [&] {
        Evidence seen = careful(observer).read(grid.board(NetworkReader::kCellSize)).evidence;
        add_colours(seen, grid.cells(cell_size));
        return seen;
      };
      return timed(observer, "tesseract", [&] {
        return is_large ? symbols_.read(glyphs, uses_networks_ ? ask_network : nullptr)
                        : tesseract_.read_alone(glyphs);
      });
    }
    const Board& board = grid.board(cell_size);
    BoardReading seen = timed(observer, "ocr", [&] { return network->read(board); });
    if (!seen.other_script || (quick_ && network == &*quick_ && !could_stand(seen.evidence))) return seen;
    const Glyphs glyphs = grid.glyphs(Symbols::up_to_two_characters,
                                      [&](Cell cell) { return may_hold_a_digit(seen.evidence.cells[cell]); });
    return timed(observer, "tesseract", [&] { return symbols_.read(glyphs, std::move(seen.evidence)); });
  };
  // For Tesseract, a sideways board takes a quarter turn, and then perhaps a half.
  BoardReading result = read();
  // Marks can mislead it, so that is left until they are known.
  is_upright = is_upright || (quick_ && network == &*quick_ && result.evidence.seems_marked);
  for (int turns = 0; turns < (network == nullptr || result.evidence.by_tesseract ? 2 : 1) && !is_upright &&
                      result.pose != Pose{};
       ++turns) {
    grid.turn(result.pose);
    result = read();
  }
  Evidence& evidence = result.evidence;
  if (evidence.cells.empty()) return std::nullopt;

  if (network != nullptr && !evidence.by_tesseract && choice_ == OcrChoice::tesseract) {
    const Glyphs glyphs =
        grid.glyphs(Symbols::digits, [&](Cell cell) { return may_hold_a_digit(evidence.cells[cell]); });
    timed(observer, "tesseract", [&] { tesseract_.replace_digits(glyphs, evidence); });
  }
  add_colours(evidence, grid.cells(cell_size));
  if (observer.wants_pictures()) observer.show("reading", draw_reading(grid.board(cell_size), evidence));
  return std::move(evidence);
}

void GridReader::look_closer(GridPictures& grid, Evidence& evidence, Observer& observer) {
  // The user's own model may know this very hand.
  if (evidence.by_tesseract || has_own_network_) return;
  for (const CloserLook look : closer_looks_at(evidence)) {
    if (!handwriting_) handwriting_ = timed(observer, "load", [] { return HandwritingReader(); });
    const Board& board = grid.board(kCropCell);
    timed(observer, "ocr", [&] { handwriting_->reread(board, look, evidence.cells[look.cell]); });
  }
}

std::optional<Evidence> GridReader::read_quickly(GridPictures& grid, Observer& observer) {
  if (grid.mesh().side != kClassicSide || !uses_networks_ || has_own_network_) return std::nullopt;
  start_loading();
  if (!quick_) quick_ = timed(observer, "load", [&] { return loading_.get(); });
  return read_digits(grid, &*quick_, false, observer);
}

bool GridReader::read_cages(GridPictures& grid, LayoutMap& layout, Observer& observer) {
  if (variant_ && !variant_->killer) return false;
  if (has_cages(layout, variant_.has_value()) && choice_ != OcrChoice::cnn &&
      may_be_caged(grid.mesh().side)) {
    layouts_.read_sums(grid, layout, observer);
    return true;
  }
  for (Cell cell = 0; cell < std::ssize(layout.killer.cages); ++cell) {
    const float caged = probability_of(layout.killer.cages[cell].is_caged);
    if (caged >= 0.5F)
      layout.marks.push_back({cell, cell, {{Mark::unknown, caged}, {Mark::none, 1 - caged}}});
  }
  return false;
}

std::optional<CarefulReading> GridReader::read_carefully(GridPictures& grid, bool with_layout,
                                                         Observer& observer) {
  const int side = grid.mesh().side;
  // The walls of a killer's cages can hide its boxes.
  const auto is_ruled = [&] { return is_ruled_like_a_sudoku(grid.edges(), side); };
  if (!may_be_caged(side) && !is_ruled()) return std::nullopt;
  std::optional<LayoutMap> layout;
  if (with_layout && uses_networks_ && side <= kLargestSide) layout = layouts_.find(grid, true, observer);
  // With signs beside the sums too, it is a KenKen.
  const bool is_killer = layout && (variant_ || !has_unknown_marks(*layout) || is_ruled()) &&
                         read_cages(grid, *layout, observer);
  if (!is_killer && side != kClassicSide && !is_ruled()) return std::nullopt;

  const auto corners = grid.mesh().corners();
  NetworkReader* network = uses_networks_ && !has_symbols(side) ? &careful(observer) : nullptr;
  std::optional<Evidence> evidence =
      read_digits(grid, network, is_killer || (layout && has_no_digits(*layout)), observer);
  if (!evidence) return std::nullopt;
  // The digits may have shown another way up.
  if (layout && grid.mesh().corners() != corners) layout = layouts_.find(grid, false, observer);

  if (is_killer || evidence->is_sudoku >= kUnlikeASudoku || is_ruled())
    look_closer(grid, *evidence, observer);
  if (is_killer) evidence->cages = layout->killer.cages;
  if (layout)
    evidence->marks = layouts_.read_marks(grid, *layout, *evidence, choice_ != OcrChoice::cnn, observer);
  if (evidence->has_further_clues() && !evidence->by_tesseract) pool_digits_seen(*evidence, layout->killer);
  limit_digits(*evidence);
  evidence->markings = {grid.edges(), with_layout && grid.lines_run_on()};
  return CarefulReading{*std::move(evidence), is_killer ? std::optional(layout->killer) : std::nullopt};
}

std::vector<NoteReading> GridReader::read_notes(GridPictures& grid, const Evidence& evidence,
                                                const std::optional<CageMap>& cages, Observer& observer) {
  // On a page that has notes, a cell is worth a look at this chance of them.
  constexpr float kFaintestNotes = 0.02F;
  const auto has_notes = [](const CellReading& cell) { return cell.likeliest() == 0 && cell.noted >= 0.5F; };
  if (!evidence.symbols.empty() || std::ranges::none_of(evidence.cells, has_notes)) return {};

  if (!notes_) notes_ = timed(observer, "load", [] { return NotesReader(); });
  const Board& board = grid.board(kCropCell);
  return timed(observer, "notes", [&] {
    std::vector<NoteReading> notes;
    for (Cell cell = 0; cell < std::ssize(evidence.cells); ++cell) {
      if (evidence.cells[cell].likeliest() != 0 || evidence.cells[cell].noted < kFaintestNotes) continue;
      const bool has_sum = cages && cages->cages[cell].has_sum > 0;
      notes.push_back(notes_->read(board, cell, has_sum ? std::optional(cages->places[cell]) : std::nullopt));
    }
    return notes;
  });
}

}  // namespace sudokusnap
