#include "cells/glyph.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "cells/leptonica.hpp"

namespace sudokusnap {
namespace {

// Where between the paper and the ink a stroke begins. Under a half keeps blurred hairlines joined.
constexpr float kStrokeDepth = 0.34F;
constexpr int kLeastDepthLevels = 10;
// The darkest speck overstates the ink by about this share of its depth.
constexpr double kDarkestShare = 0.25;
// In cells. Anything wider than the first is ground, and the second keeps clear of the lines.
constexpr float kWidestStroke = 0.34F;
constexpr float kClearOfLines = 0.19F;

// In cells. A stroke this long is a line, since no symbol is.
constexpr float kLevelLine = 0.85F;
constexpr float kUprightLine = 0.95F;
// In cells. Ink this near the cell's edge is left out, and so is a piece whose centre is further from the
// middle.
constexpr float kEdge = 0.05F;
constexpr float kMostOffCentre = 0.3F;
constexpr float kMostOffCentreOfTwo = 0.36F;
// The rim of a tile, or a ring around a digit: this many cells each way, and inking this share of its box.
constexpr float kNarrowestFrame = 0.65F;
constexpr float kFullestFrame = 0.24F;
// A piece counts as part of the symbol if it has this share of the largest piece's ink, and lies this near
// it.
constexpr float kLeastPiece = 0.05F;
constexpr float kMostGap = 0.1F;
// The two digits of a number are about level, to this share of their height.
constexpr float kLevelDigits = 0.25F;

// Pixels, and the widening with which the built-in model was trained.
constexpr float kGlyphHeight = 22;
constexpr float kWidening = 7.F / 6;

struct Piece {
  Owned<PIX> mask;
  cv::Rect box;
  int ink = 0;  // Pixels.
};

void remove_lines(PIX* strokes, float cell, int margin) {
  for (const cv::Size line :
       {cv::Size(cvRound(kLevelLine * cell), 1), cv::Size(1, cvRound(kUprightLine * cell))}) {
    const Owned<PIX> found(lept().pixOpenBrick(nullptr, strokes, line.width, line.height));
    lept().pixDilateBrick(found.get(), found.get(), 3, 3);
    lept().pixSubtract(strokes, strokes, found.get());
  }
  const int border = margin + cvRound(kEdge * cell);
  lept().pixSetOrClearBorder(strokes, border, border, border, border, PIX_CLR);
}

// The connected components that make up the symbol in the middle, the largest first.
std::vector<Piece> symbol_in(PIX* strokes, float cell, float middle, Symbols symbols) {
  PIXA* found = nullptr;
  const Owned<BOXA> boxes(lept().pixConnComp(strokes, &found, 8));
  const Owned<PIXA> components(found);
  std::vector<Piece> pieces;
  for (int index = 0; index < lept().pixaGetCount(found); ++index) {
    Piece piece{Owned<PIX>(lept().pixaGetPix(found, index, L_CLONE))};
    lept().pixaGetBoxGeometry(found, index, &piece.box.x, &piece.box.y, &piece.box.width, &piece.box.height);
    lept().pixCountPixels(piece.mask.get(), &piece.ink, nullptr);
    const bool is_frame =
        static_cast<float>(std::min(piece.box.width, piece.box.height)) > kNarrowestFrame * cell &&
        static_cast<float>(piece.ink) < kFullestFrame * static_cast<float>(piece.box.area());
    if (is_frame) continue;
    const cv::Point2f off = cv::Point2f(piece.box.tl() + piece.box.br()) / 2 - cv::Point2f(middle, middle);
    if (std::abs(off.x) <= (symbols == Symbols::digits ? kMostOffCentre : kMostOffCentreOfTwo) * cell &&
        std::abs(off.y) <= kMostOffCentre * cell)
      pieces.push_back(std::move(piece));
  }
  if (pieces.empty()) return pieces;
  std::ranges::stable_sort(pieces, std::greater{}, &Piece::ink);
  const cv::Point gap(cvRound(kMostGap * cell), cvRound(kMostGap * cell));
  const cv::Rect near(pieces.front().box.tl() - gap, pieces.front().box.br() + gap);
  const float least = kLeastPiece * static_cast<float>(pieces.front().ink);
  const cv::Rect largest = pieces.front().box;
  std::erase_if(pieces, [&](const Piece& piece) {
    const int step = std::max(std::abs(piece.box.y - largest.y), std::abs(piece.box.br().y - largest.br().y));
    if (symbols != Symbols::digits &&
        static_cast<float>(step) <= kLevelDigits * static_cast<float>(largest.height))
      return false;
    return static_cast<float>(piece.ink) < least || (piece.box & near).empty();
  });
  return pieces;
}

// Dark on white, as a share of the ground that is left when the strokes are closed over.
cv::Mat without_shadow(const CellImage& cell, float cell_size) {
  cv::Mat grey;
  cv::cvtColor(cell.pixels, grey, cv::COLOR_BGR2GRAY);
  const bool is_light_on_dark = cell.contrast() < 0;
  if (is_light_on_dark) grey = 255 - grey;
  const int width = cvRound(kWidestStroke * cell_size) | 1;
  cv::Mat ground;
  cv::morphologyEx(grey, ground, cv::MORPH_CLOSE, cv::Mat::ones(width, width, CV_8U));
  // The grain of white paper can pass for light ink, and would be all of what little ground that leaves.
  constexpr int kLeastReversedGround = 128;
  cv::divide(ground - grey, cv::max(ground, is_light_on_dark ? kLeastReversedGround : 1), grey, 255);
  return 255 - grey;
}

cv::Mat centred(const cv::Mat& grey, const cv::Rect& box) {
  const float down = std::min(kGlyphHeight / static_cast<float>(box.height),
                              (kGlyphSide - 2) / kWidening / static_cast<float>(box.width));
  const cv::Size window(cvRound(kGlyphSide / down / kWidening), cvRound(kGlyphSide / down));
  cv::Mat glyph;
  cv::getRectSubPix(grey, window, cv::Point2f(box.tl() + box.br() - cv::Point(1, 1)) / 2, glyph);
  cv::resize(glyph, glyph, {kGlyphSide, kGlyphSide}, 0, 0, down < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
  return glyph;
}

}  // namespace

std::optional<Glyph> isolate_glyph(const CellImage& cell, Symbols symbols) {
  const cv::Size size = cell.pixels.size();
  const int margin = size.width / 6;
  const auto cell_size = static_cast<float>(size.width - 2 * margin);
  const cv::Mat even = without_shadow(cell, cell_size);
  cv::Mat middle;
  const int inset = margin + cvRound(kClearOfLines * cell_size);
  cv::blur(even(cv::Rect(inset, inset, size.width - 2 * inset, size.height - 2 * inset)), middle, {2, 2});
  double ink = 0;
  cv::minMaxLoc(middle, &ink);
  const double paper = cv::mean(middle, middle >= (255 + ink) / 2)[0];
  if (paper - ink < kLeastDepthLevels) return std::nullopt;

  const Owned<PIX> grey = to_pix(even);
  lept().pixGammaTRC(grey.get(), grey.get(), 1, cvRound(std::lerp(ink, paper, kDarkestShare)),
                     cvRound(paper));

  const Owned<PIX> strokes(lept().pixThresholdToBinary(grey.get(), cvRound(255 * (1 - kStrokeDepth))));
  remove_lines(strokes.get(), cell_size, margin);
  const std::vector<Piece> pieces =
      symbol_in(strokes.get(), cell_size, static_cast<float>(size.width) / 2, symbols);
  if (pieces.empty()) return std::nullopt;

  // The symbol keeps its soft edges, and all else becomes paper.
  const Owned<PIX> rest(lept().pixCreate(size.width, size.height, 1));
  cv::Rect box;
  for (const auto& [mask, area, pixels] : pieces) {
    lept().pixRasterop(rest.get(), area.x, area.y, area.width, area.height, PIX_PAINT, mask.get(), 0, 0);
    box |= area;
  }
  lept().pixDilateBrick(rest.get(), rest.get(), 5, 5);
  lept().pixInvert(rest.get(), rest.get());
  lept().pixSetMasked(grey.get(), rest.get(), 255);
  return Glyph{centred(to_mat(grey.get(), size), box), cv::Size2f(box.size()) / cell_size,
               cv::Point2f(box.tl() + box.br() - cv::Point(size)) / 2 / cell_size,
               static_cast<float>(1 - ink / paper)};
}

cv::Mat draw_glyphs(const Glyphs& glyphs) {
  const cv::Mat none(kGlyphSide, kGlyphSide, CV_8U, cv::Scalar(220));
  std::vector<cv::Mat> pictures;
  for (const std::optional<Glyph>& glyph : glyphs) pictures.push_back(glyph ? glyph->pixels : none);
  return contact_sheet(pictures);
}

}  // namespace sudokusnap
