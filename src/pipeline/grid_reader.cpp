#include "pipeline/grid_reader.hpp"

#include <algorithm>

#include "markings/markings.hpp"
#include "ocr/adaptation.hpp"
#include "ocr/draw_reading.hpp"
#include "pipeline/screening.hpp"
#include "reconcile/layouts.hpp"

namespace sudokusnap {
namespace {

// A candidate that the quick network and the finder both rate below these, and that shows no regions either,
// is not worth the careful network's time.
constexpr float kUnlikeASudoku = 0.01F;
constexpr float kWeakMesh = 0.65F;

bool is_solved(const std::optional<ReadGrid>& read) {
  return read && read->verdict.status == Status::solved;
}

void add_looks(Reading& reading, const std::vector<CellImage>& cells) {
  for (std::size_t index = 0; index < cells.size(); ++index) {
    std::ranges::copy(cells[index].paper.val, reading.cells[index].paper.begin());
    std::ranges::copy(cells[index].ink.val, reading.cells[index].ink.begin());
  }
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

NetworkReader& GridReader::quick(Observer& observer) {
  start_loading();
  if (!quick_) quick_ = timed(observer, "load", [&] { return loading_.get(); });
  return *quick_;
}

NetworkReader& GridReader::careful(Observer& observer) {
  if (!careful_) careful_ = timed(observer, "load", NetworkReader::careful);
  return *careful_;
}

BoardReading GridReader::read_digits(GridPictures& grid, NetworkReader* network, Observer& observer) {
  const int cell_size = network != nullptr ? NetworkReader::kCellSize : kGlyphBoardCell;
  // For Tesseract, a sideways board takes a quarter turn, and then perhaps a half.
  const int most_turns = network != nullptr ? 1 : 2;
  for (int turns = 0;; ++turns) {
    const std::vector<CellImage>& cells = grid.cells(cell_size);
    BoardReading result;
    if (network != nullptr) {
      result = timed(observer, "ocr", [&] { return network->read(grid.board(cell_size)); });
    } else {
      const Glyphs glyphs = grid.glyphs([](Cell) { return true; });
      result = timed(observer, "tesseract", [&] {
        return has_symbols(grid.mesh().side) ? symbols_.read(glyphs) : tesseract_.read_alone(glyphs);
      });
    }
    if (result.reading.cells.size() != cells.size()) return {.is_sudoku = 0};
    if (result.pose != Pose{} && turns < most_turns) {
      grid.turn(result.pose);
      continue;
    }
    add_looks(result.reading, cells);
    if (observer.wants_pictures())
      observer.show("reading", draw_reading(grid.board(cell_size), result.reading));
    return result;
  }
}

void GridReader::ask_tesseract(GridPictures& grid, Reading& reading, Observer& observer) {
  const bool decides = choice_ == OcrChoice::tesseract;
  const auto is_wanted = decides ? may_hold_a_digit : is_doubtful_print;
  if (std::ranges::none_of(reading.cells, is_wanted)) return;
  const Glyphs glyphs = grid.glyphs([&](Cell cell) { return is_wanted(reading.cells[cell]); });
  timed(observer, "tesseract", [&] {
    decides ? tesseract_.replace_digits(glyphs, reading) : tesseract_.add_opinion(glyphs, reading);
  });
}

std::optional<ReadGrid> GridReader::accept_quickly(GridPictures& grid, BoardReading glance,
                                                   Observer& observer) {
  Reading& reading = glance.reading;
  if (glance.is_sudoku < 0.5F || !has_digits(reading)) return std::nullopt;
  if (choice_ == OcrChoice::tesseract) ask_tesseract(grid, reading, observer);
  Verdict verdict = timed(observer, "reconcile", [&] { return reconcile(reading, rules_); });
  if (!is_beyond_doubt(verdict, reading)) return std::nullopt;
  return ReadGrid{grid.mesh(), reading, std::move(verdict)};
}

std::optional<ReadGrid> GridReader::read_carefully(GridPictures& grid, bool by_network, Observer& observer) {
  const int side = grid.mesh().side;
  const auto has_regions = [&] { return shows_regions(grid.edges(), side); };
  if (side != kClassicSide && !has_regions()) return std::nullopt;
  // The network can take the cells of a large picture for a samurai's boxes, and imagine the lines inside.
  if (side == kLargestWidth && !has_thin_lines(grid.edges())) return std::nullopt;

  BoardReading result = read_digits(grid, by_network ? &careful(observer) : nullptr, observer);
  Reading& reading = result.reading;
  if (reading.width() != side) return std::nullopt;
  // The network knows only classic puzzles, and takes no other for a Sudoku.
  const bool looks_classic = side == kClassicSide && result.is_sudoku >= 0.5F && has_digits(reading);
  if (side == kClassicSide && !looks_classic && !(has_thin_lines(grid.edges()) && has_regions()))
    return std::nullopt;
  const bool may_be_table = side != kLargestWidth && !(looks_classic && has_regions());
  if (may_be_table && is_plainly_a_table(reading)) return std::nullopt;
  if (by_network && choice_ != OcrChoice::cnn) ask_tesseract(grid, reading, observer);
  limit_digits(reading);

  if (!looks_classic) forget_digits_without_ink(reading);
  reading.markings = {grid.edges()};
  if (side != kLargestWidth) reading.markings->unexplained = grid.unexplained_marks(reading);
  const auto settle = [&](const Reading& read) {
    return timed(observer, "reconcile", [&] { return reconcile(read, rules_); });
  };
  Verdict verdict = settle(reading);
  if (verdict.status == Status::no_grid) return std::nullopt;
  if (by_network && choice_ == OcrChoice::automatic && verdict.solution_count == 0) {
    const Glyphs glyphs = grid.glyphs([&](Cell cell) { return verdict.givens[cell] != 0; });
    if (timed(observer, "tesseract", [&] { return tesseract_.bear_witness(glyphs, reading); }))
      verdict = settle(reading);
  }
  // The network knows a typeface better than the hand in which a puzzle was copied out.
  if (verdict.reason == kDoubtfulReading && reading.handwritten && choice_ == OcrChoice::automatic &&
      verdict.entries.digit_count() < side) {
    Reading adapted = reading;
    adapt_to_page(grid.glyphs([&](Cell cell) { return verdict.givens[cell] != 0; }), adapted);
    // That may settle a puzzle, but is no ground for calling one faulty.
    if (Verdict other = settle(adapted); other.status == Status::solved)
      return ReadGrid{grid.mesh(), std::move(adapted), std::move(other)};
  }

  const bool is_blank = !has_digits(reading) && verdict.reason != kUnsupportedVariant;
  // A Kakuro's black cells can pass for faint regions.
  const bool is_pattern =
      !looks_classic && verdict.status != Status::solved && !possible_rules(reading, {}).regions_are_plain;
  if (is_blank || is_pattern || (may_be_table && clashes_like_a_table(verdict))) return std::nullopt;
  return ReadGrid{grid.mesh(), reading, std::move(verdict)};
}

bool GridReader::may_be_killer(int side) const {
  // Cages take a network to find, and Tesseract to read.
  if (!uses_networks_ || choice_ == OcrChoice::cnn || (side != 4 && side != 6 && side != kClassicSide))
    return false;
  return !rules_.variant || rules_.variant->killer;
}

void GridReader::read_missed_digits(GridPictures& grid, const CageSighting& sighting, Reading& reading,
                                    Observer& observer) {
  const auto is_missed = [&](Cell cell) {
    return sighting.has_digit[cell] > 0 && reading.cells[cell].likeliest() == 0;
  };
  const Glyphs glyphs = grid.glyphs(is_missed);
  Reading all_digits{.cells = std::vector(glyphs.size(), CellReading{.digit = {}})};
  timed(observer, "tesseract", [&] { tesseract_.replace_digits(glyphs, all_digits); });
  for (std::size_t cell = 0; cell < glyphs.size(); ++cell) {
    if (!glyphs[cell] || reading.cells[cell].hidden >= 0.5F) continue;
    reading.cells[cell].digit = all_digits.cells[cell].digit;
    // Tesseract reads a scribble as a digit too, so its word alone accuses no one.
    reading.cells[cell].hidden = std::max(reading.cells[cell].hidden, 0.1F);
  }
}

std::optional<ReadGrid> GridReader::read_killer(GridPictures& grid, CageSighting sighting,
                                                Observer& observer) {
  killer_.read_sums(grid, sighting, observer);
  const Board& board = grid.board(NetworkReader::kCellSize);
  NetworkReader& network = careful(observer);
  Reading reading = timed(observer, "ocr", [&] { return network.read(board).reading; });
  reading.alignment = 1;
  add_looks(reading, grid.cells(NetworkReader::kCellSize));
  read_missed_digits(grid, sighting, reading, observer);
  keep_sighted_digits(reading, sighting);
  ask_tesseract(grid, reading, observer);
  limit_digits(reading);
  if (observer.wants_pictures()) observer.show("reading", draw_reading(board, reading));

  reading.cages = sighting.cages;
  reading.markings = {grid.edges()};
  if (sighting.has_other_marks) reading.markings->unexplained.emplace_back("marks besides its cages");
  if (grid.has_clues_around()) reading.markings->unexplained.emplace_back(kCluesAround);
  Verdict verdict = timed(observer, "reconcile", [&] { return reconcile(reading, rules_); });
  if (verdict.status == Status::no_grid) return std::nullopt;
  return ReadGrid{grid.mesh(), reading, std::move(verdict)};
}

std::optional<ReadGrid> GridReader::read_without_cages(Picture& picture, GridPictures& first,
                                                       GridCandidate& candidate, const Refine& refine,
                                                       Observer& observer) {
  const int side = candidate.mesh.side;
  bool is_unlike_a_sudoku = false;
  if (side == kClassicSide && uses_networks_ && !has_own_network_) {
    BoardReading glance = read_digits(first, &quick(observer), observer);
    is_unlike_a_sudoku = glance.is_sudoku < kUnlikeASudoku;
    if (std::optional<ReadGrid> read = accept_quickly(first, std::move(glance), observer)) return read;
    candidate.mesh = first.mesh();
  }
  if (side == kClassicSide) candidate = refine(candidate);
  GridPictures grid(picture, candidate.mesh, observer);
  if (is_unlike_a_sudoku && candidate.score < kWeakMesh && !shows_regions(grid.edges(), side))
    return std::nullopt;
  std::optional<ReadGrid> read = read_carefully(grid, uses_networks_ && !has_symbols(side), observer);
  // A small grid may have tiny digits in its large cells, which the network takes for notes.
  if (read && read->verdict.reason == kDoubtfulReading && !read->reading.handwritten &&
      read->verdict.entries.is_blank() && side < kClassicSide && choice_ == OcrChoice::automatic) {
    if (std::optional<ReadGrid> alone = read_carefully(grid, false, observer); is_solved(alone)) return alone;
  }
  return read;
}

std::optional<ReadGrid> GridReader::read(Picture& picture, GridCandidate candidate, const Refine& refine,
                                         Observer& observer) {
  GridPictures grid(picture, candidate.mesh, observer);
  const bool may_have_cages = may_be_killer(candidate.mesh.side);
  const bool seems_caged =
      may_have_cages && (rules_.variant || may_have_sums(grid.board(NetworkReader::kCellSize)));
  const auto find_cages = [&] { return killer_.find_cages(grid, rules_.variant.has_value(), observer); };
  const std::optional<CageSighting> cages = seems_caged ? find_cages() : std::nullopt;
  // Sums are slow to read, so those that may be notes wait until the digits alone have failed.
  const bool sums_wait = cages && !rules_.variant && may_be_notes(*cages);
  std::optional<ReadGrid> read = cages && !sums_wait ? read_killer(grid, *cages, observer) : std::nullopt;
  // Cages that give no answer may have been a player's notes.
  if (!read || (!is_solved(read) && !rules_.variant && has_digits(read->reading))) {
    std::optional<ReadGrid> plain = read_without_cages(picture, grid, candidate, refine, observer);
    if (!read || is_solved(plain)) read = std::move(plain);
  }
  // And sums may be too faint to show at a glance.
  if (may_have_cages && (sums_wait || !seems_caged) && !is_solved(read)) {
    const std::optional<CageSighting> late = find_cages();
    if (auto killer = late ? read_killer(grid, *late, observer) : std::nullopt) read = std::move(killer);
  }
  if (read) read->score = candidate.score;
  return read;
}

}  // namespace sudokusnap
