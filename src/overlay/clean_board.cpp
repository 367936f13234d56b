// A printed board for a puzzle that has no picture.
#include "overlay/marks.hpp"
#include "overlay/overlay.hpp"

namespace sudokusnap {
namespace {

// In pixels. The margin leaves room for labels on the outer cells.
constexpr int kCellSide = 96;
constexpr int kMargin = 48;
constexpr int kGridSide = kSide * kCellSide;
constexpr int kThinLine = 2;
constexpr int kThickLine = 6;

// Grey levels.
constexpr int kPaper = 255;
constexpr int kDiagonalShade = 228;
constexpr int kThinLineInk = 150;
constexpr int kPrintInk = 25;

void draw_lines(cv::Mat& board, int cells_apart, int thickness, int ink) {
  const int start = kMargin - thickness / 2;
  for (int at = start; at <= start + kGridSide; at += cells_apart * kCellSide) {
    board(cv::Rect(at, start, thickness, kGridSide + thickness)).setTo(cv::Scalar::all(ink));
    board(cv::Rect(start, at, kGridSide + thickness, thickness)).setTo(cv::Scalar::all(ink));
  }
}

cv::Point crossing(int row, int column) {
  return {kMargin + column * kCellSide, kMargin + row * kCellSide};
}

cv::Mat empty_board(Variant variant) {
  cv::Mat board(kGridSide + 2 * kMargin, kGridSide + 2 * kMargin, CV_8UC3, cv::Scalar::all(kPaper));
  for (int row = 0; variant == Variant::diagonal && row < kSide; ++row) {
    for (const int column : {row, kSide - 1 - row}) {
      board(cv::Rect(crossing(row, column), crossing(row + 1, column + 1)))
          .setTo(cv::Scalar::all(kDiagonalShade));
    }
  }
  draw_lines(board, 1, kThinLine, kThinLineInk);
  draw_lines(board, 3, kThickLine, kPrintInk);
  return board;
}

}  // namespace

cv::Mat draw_board(const Verdict& verdict, Reveal reveal) {
  cv::Mat board = empty_board(verdict.variant);
  Mesh mesh;
  for (int i = 0; i < kLines * kLines; ++i) mesh.crossings[i] = crossing(i / kLines, i % kLines);

  overlay::Canvas canvas(board, mesh);
  const auto print = [&](const Grid& digits, const overlay::Colour& ink) {
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (digits[cell] == 0) continue;
      const char character = static_cast<char>('0' + digits[cell]);
      canvas.fill(overlay::glyph(character, overlay::kDigitHeight), overlay::centre_of(cell), ink);
    }
  };
  const overlay::Colour ballpoint_blue(190, 75, 30);
  print(verdict.givens, overlay::Colour::all(kPrintInk));
  print(verdict.entries, ballpoint_blue);
  draw_verdict(board, mesh, verdict, reveal);
  return board;
}

}  // namespace sudokusnap
