#include "pipeline/grid_reader.hpp"

#include <algorithm>

#include "ocr/draw_reading.hpp"

namespace sudokusnap {
namespace {

// With fewer cells than this that hold some one digit, a grid is squared paper rather than a puzzle.
constexpr int kFewestDigits = 5;
// A first reading stands if it needed no help from the rules and is this sure of every cell. A clue
// need only surely be one: the solution vouches for its digit.
constexpr float kSureCell = 0.9F;

Mesh renumbered(Mesh mesh, Pose pose) {
  if (pose.mirrored) mesh = mesh.mirrored();
  for (int turn = 0; turn < pose.turns; ++turn) mesh = mesh.turned();
  return mesh;
}

bool is_puzzle(const BoardReading& result) {
  const auto digits = std::ranges::count_if(result.reading.cells, [](const CellReading& cell) {
    return cell.likeliest() != 0 && cell.digit[cell.likeliest()] >= 0.5F;
  });
  return result.is_sudoku >= 0.5F && digits >= kFewestDigits;
}

bool is_beyond_doubt(const ReadGrid& grid) {
  const Verdict& verdict = grid.verdict;
  const auto is_sure = [](const CellReading& cell) {
    const Digit digit = cell.likeliest();
    if (digit != 0 && cell.given >= kSureCell) return true;
    return cell.digit[digit] * (digit == 0 ? 1 : 1 - cell.given) >= kSureCell;
  };
  return verdict.status == Status::solved && verdict.repairs.empty() && verdict.mistakes.empty() &&
         verdict.doubtful.empty() && std::ranges::all_of(grid.reading.cells, is_sure);
}

Board board_of(Picture& picture, const Mesh& mesh, int cell_size, Observer& observer) {
  const float needed = kEnoughCell * static_cast<float>(cell_size) / NetworkReader::kCellSize;
  const GridView view = view_of(picture, mesh, needed, observer);
  Board board = timed(observer, "warp", [&] { return straighten(view.pixels, view.mesh, cell_size); });
  if (observer.wants_pictures()) observer.show("board", board.pixels);
  return board;
}

std::vector<CellImage> cells_of(const Board& board, Observer& observer) {
  std::vector<CellImage> cells = timed(observer, "cells", [&] { return split_cells(board); });
  if (observer.wants_pictures()) observer.show("cells", draw_cells(cells));
  return cells;
}

Glyphs glyphs_of(const std::vector<CellImage>& cells, const std::function<bool(Cell)>& is_wanted,
                 Observer& observer) {
  Glyphs glyphs(cells.size());
  timed(observer, "cells", [&] {
    for (Cell cell = 0; cell < std::ssize(cells); ++cell) {
      if (is_wanted(cell)) glyphs[cell] = isolate_glyph(cells[cell]);
    }
  });
  if (observer.wants_pictures()) observer.show("glyphs", draw_glyphs(glyphs));
  return glyphs;
}

}  // namespace

GridReader::GridReader(const PipelineOptions& options)
    : rules_(options.for_reconcile()),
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

void GridReader::ask_tesseract(Picture& picture, const Mesh& mesh, Reading& reading, Observer& observer) {
  const bool decides = choice_ == OcrChoice::tesseract;
  const auto is_wanted = decides ? may_hold_a_digit : is_doubtful_print;
  if (std::ranges::none_of(reading.cells, is_wanted)) return;
  const Glyphs glyphs = glyphs_of(
      cells_of(board_of(picture, mesh, kGlyphBoardCell, observer), observer),
      [&](Cell cell) { return is_wanted(reading.cells[cell]); }, observer);
  timed(observer, "tesseract", [&] {
    decides ? tesseract_.replace_digits(glyphs, reading) : tesseract_.add_opinion(glyphs, reading);
  });
}

std::optional<ReadGrid> GridReader::read_with(NetworkReader* network, bool asks_tesseract, Picture& picture,
                                              GridCandidate grid, Observer& observer) {
  // A sideways board takes a quarter turn, and then perhaps a half.
  const int most_turns = network == nullptr ? 2 : 1;
  Board board;
  BoardReading result;
  for (int turns = 0;; ++turns) {
    board = board_of(picture, grid.mesh, network == nullptr ? kGlyphBoardCell : NetworkReader::kCellSize,
                     observer);
    const std::vector<CellImage> cells = cells_of(board, observer);
    if (network != nullptr) {
      result = timed(observer, "ocr", [&] { return network->read(board); });
    } else {
      const Glyphs glyphs = glyphs_of(
          cells, [](Cell) { return true; }, observer);
      result = timed(observer, "tesseract", [&] { return tesseract_.read_alone(cells, glyphs); });
    }
    if (result.pose == Pose{} || turns == most_turns) break;
    grid.mesh = renumbered(grid.mesh, result.pose);
  }
  const bool accepted = is_puzzle(result);
  if (accepted && asks_tesseract) ask_tesseract(picture, grid.mesh, result.reading, observer);
  if (observer.wants_pictures())
    observer.show(accepted ? "reading" : "rejected", draw_reading(board, result.reading));
  if (!accepted) return std::nullopt;
  Verdict verdict = timed(observer, "reconcile", [&] { return reconcile(result.reading, rules_); });
  return ReadGrid{grid.mesh, result.reading, std::move(verdict), grid.score};
}

std::optional<ReadGrid> GridReader::read(Picture& picture, GridCandidate candidate, const Refine& refine,
                                         Observer& observer) {
  if (!uses_networks_) return read_with(nullptr, false, picture, candidate, observer);
  if (!has_own_network_) {
    start_loading();
    if (!quick_) quick_ = timed(observer, "load", [&] { return loading_.get(); });
    auto first = read_with(&*quick_, choice_ == OcrChoice::tesseract, picture, candidate, observer);
    if (first && is_beyond_doubt(*first)) return first;
    if (first) candidate.mesh = first->mesh;
  }
  if (!careful_) careful_ = timed(observer, "load", NetworkReader::careful);
  return read_with(&*careful_, choice_ != OcrChoice::cnn, picture, refine(candidate), observer);
}

}  // namespace sudokusnap
