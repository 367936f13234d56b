#include "pipeline/examiner.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "cells/cells.hpp"

namespace sudokusnap {
namespace {

// Pixels across a cell. Below this, decoding the picture at a larger scale shows the reader more.
constexpr float kEnoughCell = 30;
// With fewer cells than this that hold some one digit, a grid is squared paper rather than a puzzle.
constexpr int kFewestDigits = 5;
// A first reading stands if it needed no help from the rules and is this sure of every cell. A clue
// need only surely be one: the solution vouches for its digit.
constexpr float kSureCell = 0.9F;

struct View {
  cv::Mat pixels;
  Mesh mesh;
};

View view_of(Picture& picture, const Mesh& mesh, Observer& observer) {
  const cv::Size size = picture.size();
  const int long_side =
      cvCeil(static_cast<float>(std::max(size.width, size.height)) * kEnoughCell / mesh.cell_size());
  cv::Mat pixels =
      timed(observer, "decode", [&] { return picture.pixels(std::max(long_side, kFirstLookSide)); });
  return {pixels, mesh.rescaled(size, pixels.size())};
}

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

bool is_beyond_doubt(const Examined& grid) {
  const Verdict& verdict = grid.verdict;
  const auto is_sure = [](const CellReading& cell) {
    const Digit digit = cell.likeliest();
    if (digit != 0 && cell.given >= kSureCell) return true;
    return cell.digit[digit] * (digit == 0 ? 1 : 1 - cell.given) >= kSureCell;
  };
  return verdict.status == Status::solved && verdict.repairs.empty() && verdict.mistakes.empty() &&
         verdict.doubtful.empty() && std::ranges::all_of(grid.reading.cells, is_sure);
}

// The board beside what was read: clues in black, entries in blue, and a red bar for the doubt in each cell.
cv::Mat draw_reading(const cv::Mat& board, const Reading& reading) {
  constexpr int kZoom = 2;
  cv::Mat enlarged;
  cv::resize(board, enlarged, {}, kZoom, kZoom);
  cv::Mat text(enlarged.size(), CV_8UC3, cv::Scalar::all(255));
  for (Cell index = 0; index < kCells; ++index) {
    const CellReading& cell = reading.cells[index];
    const cv::Point first =
        cv::Point(column_of(index), row_of(index)) * kBoardCell + cv::Point(kBoardMargin, kBoardMargin);
    const cv::Rect box(first * kZoom, cv::Size(kBoardCell, kBoardCell) * kZoom);
    const Digit digit = cell.likeliest();
    const int doubt = cvRound((1 - cell.digit[digit]) * static_cast<float>(box.width));
    cv::rectangle(text, box, cv::Scalar::all(200));
    cv::rectangle(text, cv::Rect(box.tl(), cv::Size(doubt, 8)), {0, 0, 255}, cv::FILLED);
    if (digit == 0) continue;
    cv::putText(text, std::to_string(digit), box.tl() + cv::Point(18, 48), cv::FONT_HERSHEY_SIMPLEX, 1.4,
                cv::Scalar(255, 130, 0) * static_cast<double>(1 - cell.given), 2, cv::LINE_AA);
  }
  cv::hconcat(enlarged, text, text);
  return text;
}

}  // namespace

Examiner::Examiner(const PipelineOptions& options, const ReconcileOptions& rules)
    : rules_(rules), choice_(options.ocr), own_network_(!options.ocr_model.empty()) {
  if (own_network_) careful_ = network_from(options.ocr_model);
  tesseract_ = tesseract_reader(
      choice_ == OcrChoice::tesseract ? TesseractRole::sole_judge : TesseractRole::second_opinion,
      options.tesseract_model);
}

void Examiner::start_loading() {
  if (own_network_ || quick_ || loading_.valid()) return;
  loading_ = std::async([] {
    auto reader = quick_network();
    // A network's first run takes twice as long as the rest.
    BoardReading unused;
    reader->read(cv::Mat::zeros(kBoardSide, kBoardSide, CV_8UC3), unused);
    return reader;
  });
}

std::optional<Examined> Examiner::read(Picture& picture, GridCandidate grid, Reader& network,
                                       Reader* tesseract, Observer& observer) {
  View view = view_of(picture, grid.mesh, observer);
  BoardReading result;
  cv::Mat board;
  const auto read_with = [&](Reader& reader, std::string_view stage) {
    timed(observer, stage, [&] { reader.read(board, result); });
  };
  const auto cut_and_read = [&] {
    board = timed(observer, "cells", [&] { return straighten(view.pixels, view.mesh); });
    read_with(network, "ocr");
  };
  cut_and_read();
  if (result.pose != Pose{}) {
    grid.mesh = renumbered(grid.mesh, result.pose);
    view.mesh = renumbered(view.mesh, result.pose);
    cut_and_read();
  }
  const bool accepted = is_puzzle(result);
  if (tesseract != nullptr && accepted) read_with(*tesseract, "tesseract");
  if (observer.wants_pictures()) {
    observer.show(accepted ? "reading" : "rejected", draw_reading(board, result.reading));
  }
  if (!accepted) return std::nullopt;
  Verdict verdict = timed(observer, "reconcile", [&] { return reconcile(result.reading, rules_); });
  return Examined{grid.mesh, result.reading, std::move(verdict), grid.score};
}

std::optional<Examined> Examiner::examine(Picture& picture, GridCandidate candidate, Locator& locator,
                                          Observer& observer) {
  if (!own_network_) {
    start_loading();
    if (!quick_) quick_ = timed(observer, "load", [&] { return loading_.get(); });
    Reader* const tesseract = choice_ == OcrChoice::tesseract ? tesseract_.get() : nullptr;
    auto first = read(picture, candidate, *quick_, tesseract, observer);
    if (first && is_beyond_doubt(*first)) return first;
    if (first) candidate.mesh = first->mesh;
  }

  const View view = view_of(picture, candidate.mesh, observer);
  const std::optional<GridCandidate> closer = locator.refine(view.pixels, view.mesh, observer);
  if (closer && closer->score >= candidate.score) {
    candidate = {closer->mesh.rescaled(view.pixels.size(), picture.size()), closer->score};
  }
  if (!careful_) careful_ = timed(observer, "load", careful_network);
  return read(picture, candidate, *careful_, choice_ == OcrChoice::cnn ? nullptr : tesseract_.get(),
              observer);
}

}  // namespace sudokusnap
