#include "overlay/overlay.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "board/constraint_text.hpp"
#include "mesh/geometry.hpp"
#include "overlay/board_drawing.hpp"

namespace sudokusnap {
namespace {

constexpr int kCellSide = 60;  // In pixels, as is the margin around the flat grid.
constexpr int kPictureSide = 11 * kCellSide;
constexpr Cell kEmptyCell = 40;

Grid pattern_solution(int shift = 0) {
  Grid grid;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    grid[cell] = ((cell / 9) * 3 + (cell / 9) / 3 + (cell % 9) + shift) % kClassicSide + 1;
  }
  return grid;
}

// The even cells are empty.
Verdict solved() {
  Verdict verdict{.status = Status::solved, .givens = pattern_solution(), .solution = pattern_solution()};
  for (Cell cell = 0; cell < kClassicCells; cell += 2) verdict.givens[cell] = 0;
  return verdict;
}

Verdict with_mistake(Verdict verdict, Cell cell) {
  const Digit correct = (*verdict.solution)[cell];
  verdict.entries[cell] = correct % kClassicSide + 1;
  verdict.mistakes.push_back({cell, verdict.entries[cell], correct});
  return verdict;
}

Mesh flat_mesh() {
  return Mesh::square(kClassicSide, {kCellSide, kCellSide}, kCellSide);
}

cv::Mat page(int level = 255) {
  return {kPictureSide, kPictureSide, CV_8UC3, cv::Scalar::all(level)};
}

cv::Mat drawn(const Verdict& verdict, Reveal reveal = Reveal::solution, const cv::Mat& under = page(),
              const Mesh& mesh = flat_mesh()) {
  cv::Mat picture = under.clone();
  draw_verdict(picture, mesh, verdict, reveal);
  return picture;
}

cv::Mat grey(const cv::Mat& bgr) {
  cv::Mat levels;
  cv::cvtColor(bgr, levels, cv::COLOR_BGR2GRAY);
  return levels;
}

cv::Mat cell_of(const cv::Mat& picture, Cell cell, int inset = 0) {
  const cv::Point corner = cv::Point((cell % 9) + 1, (cell / 9) + 1) * kCellSide;
  return picture(cv::Rect(corner.x + inset, corner.y + inset, kCellSide - 2 * inset, kCellSide - 2 * inset));
}

double largest_difference(const cv::Mat& one, const cv::Mat& other) {
  return cv::norm(one, other, cv::NORM_INF);
}

enum Hue { kRed = 178, kAmber = 19, kGreen = 76 };  // On OpenCV's circle of 180.

bool shows(const cv::Mat& bgr, Hue hue) {
  cv::Mat hsv;
  cv::cvtColor(bgr, hsv, cv::COLOR_BGR2HSV);
  cv::Mat matching;
  cv::inRange(hsv, cv::Scalar(hue - 5, 150, 60), cv::Scalar(hue + 5, 255, 255), matching);
  return cv::countNonZero(matching) > kCellSide;
}

std::set<Cell> cells_showing(const cv::Mat& picture, Hue hue) {
  constexpr int kClearOfTheBorder = 4;
  std::set<Cell> cells;
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    if (shows(cell_of(picture, cell, kClearOfTheBorder), hue)) cells.insert(cell);
  }
  return cells;
}

TEST(Overlay, WritesEachEmptyCellsOwnDigitAndNothingElse) {
  const Verdict verdict = solved();
  const cv::Mat picture = drawn(verdict);
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    EXPECT_EQ(largest_difference(cell_of(picture, cell), cell_of(page(), cell)) > 0,
              verdict.givens[cell] == 0);
    for (Cell other = 0; cell % 2 == 0 && other < cell; other += 2) {
      const bool alike = largest_difference(cell_of(picture, cell), cell_of(picture, other)) < 8;
      EXPECT_EQ(alike, pattern_solution()[cell] == pattern_solution()[other]) << cell << ' ' << other;
    }
  }
}

TEST(Overlay, DigitsAreCentredUprightAndSmooth) {
  Verdict verdict = solved();
  (*verdict.solution)[kEmptyCell] = 7;
  const cv::Mat ink = 255 - grey(cell_of(drawn(verdict), kEmptyCell));
  const cv::Rect bounds = cv::boundingRect(ink);
  EXPECT_NEAR(bounds.x + bounds.width / 2.0, kCellSide / 2.0, 1);
  EXPECT_NEAR(bounds.y + bounds.height / 2.0, kCellSide / 2.0, 1);
  // A 7 has its bar on top and its foot on the left.
  EXPECT_GT(cv::countNonZero(ink.row(bounds.y + 2)), 2 * cv::countNonZero(ink.row(bounds.br().y - 3)));
  EXPECT_LT(cv::boundingRect(ink.row(bounds.br().y - 3)).x, kCellSide / 2 - 5);
  EXPECT_GT(std::set<std::uint8_t>(ink.begin<std::uint8_t>(), ink.end<std::uint8_t>()).size(), 20U);
}

TEST(Overlay, DigitsTurnWithTheMesh) {
  cv::Mat expected;
  cv::rotate(drawn(solved()), expected, cv::ROTATE_90_CLOCKWISE);
  EXPECT_LT(largest_difference(drawn(solved(), Reveal::solution, page(), flat_mesh().turned()), expected), 8);
}

TEST(Overlay, DigitsFollowBentPaper) {
  Mesh mesh = flat_mesh();
  for (cv::Point2f& crossing : mesh.crossings) crossing.y += 40 * std::sin(crossing.x / 100);
  const cv::Mat ink = 255 - grey(drawn(solved(), Reveal::solution, page(), mesh));
  cv::Mat middles = cv::Mat::zeros(ink.size(), CV_8UC1);
  for (Cell cell = 0; cell < kClassicCells; cell += 2) {
    const int row = cell / 9;
    const int column = cell % 9;
    const auto at = [&](double x, double y) { return cv::Point(mesh.point(column + x, row + y)); };
    cv::fillConvexPoly(middles, std::vector{at(0.2, 0.15), at(0.8, 0.15), at(0.8, 0.85), at(0.2, 0.85)}, 255);
  }
  EXPECT_GT(cv::countNonZero(ink), 41 * 200);
  EXPECT_EQ(cv::countNonZero(ink & ~middles), 0);
}

TEST(Overlay, DigitsStandOutOnAnyGround) {
  for (const int surround : {20, 255}) {
    for (int level = 0; level <= 255; level += 15) {
      const cv::Mat under = page(surround);
      cell_of(under, kEmptyCell).setTo(cv::Scalar::all(level));
      const cv::Mat picture = drawn(solved(), Reveal::solution, under);
      EXPECT_GT(largest_difference(grey(cell_of(picture, kEmptyCell)), grey(cell_of(under, kEmptyCell))), 55)
          << level;
    }
  }
}

TEST(Overlay, FadesNotesButNotAStrayGridLine) {
  const cv::Mat under = page();
  const cv::Rect note(11, 11, 6, 10);
  const cv::Rect line(10, 0, 2, kCellSide);
  cell_of(under, kEmptyCell)(note).setTo(0);
  cell_of(under, kEmptyCell + 2)(line).setTo(0);
  const cv::Mat picture = drawn(solved(), Reveal::solution, under);
  EXPECT_GT(cv::mean(cell_of(picture, kEmptyCell)(note))[1], 180);
  EXPECT_EQ(cv::mean(cell_of(picture, kEmptyCell + 2)(line))[1], 0);
}

TEST(Overlay, MarksRepairsAndMistakesWithTheirDigits) {
  Verdict verdict = with_mistake(solved(), kEmptyCell);
  verdict.repairs = {{11, 1, verdict.givens[11]}};
  const cv::Mat picture = drawn(verdict);
  EXPECT_EQ(cells_showing(picture, kRed), std::set<Cell>{kEmptyCell});
  EXPECT_EQ(cells_showing(picture, kAmber), std::set<Cell>{11});

  verdict.mistakes[0].correct = verdict.mistakes[0].correct % kClassicSide + 1;
  verdict.repairs[0].used = verdict.repairs[0].used % kClassicSide + 1;
  for (const Cell cell : {kEmptyCell, 11}) {
    EXPECT_GT(largest_difference(cell_of(drawn(verdict), cell), cell_of(picture, cell)), 100);
  }
}

TEST(Overlay, MistakesOnlyDependsOnNoDigit) {
  Verdict one = with_mistake(solved(), kEmptyCell);
  one.repairs = {{11, 1, 2}};
  one.unchecked = {20};
  Verdict other = one;
  other.solution = pattern_solution(4);
  other.mistakes[0].correct = (*other.solution)[kEmptyCell];
  other.repairs[0].used = 3;
  const cv::Mat picture = drawn(one, Reveal::mistakes_only);
  EXPECT_EQ(cells_showing(picture, kRed), std::set<Cell>{kEmptyCell});
  EXPECT_EQ(largest_difference(picture, drawn(other, Reveal::mistakes_only)), 0);
  EXPECT_EQ(
      largest_difference(draw_board(one, Reveal::mistakes_only), draw_board(other, Reveal::mistakes_only)),
      0);
}

TEST(Overlay, AFaultlessGridIsTicked) {
  Verdict finished = solved();
  for (Cell cell = 0; cell < kClassicCells; cell += 2) finished.entries[cell] = pattern_solution()[cell];
  const auto ticked = [](const cv::Mat& picture) { return shows(picture.rowRange(0, kCellSide), kGreen); };
  EXPECT_TRUE(ticked(drawn(finished)));
  EXPECT_TRUE(ticked(drawn(solved(), Reveal::mistakes_only)));
  EXPECT_FALSE(ticked(drawn(solved())));
  Verdict hedged = finished;
  hedged.unchecked = {kEmptyCell};
  EXPECT_FALSE(ticked(drawn(hedged)));
  EXPECT_EQ(cells_showing(drawn(hedged, Reveal::mistakes_only), kAmber), std::set<Cell>{kEmptyCell});
  EXPECT_FALSE(ticked(drawn(with_mistake(finished, kEmptyCell))));
}

TEST(Overlay, AnUnsolvedGridShowsWhereToLook) {
  const cv::Mat uncertain = drawn({.status = Status::uncertain, .conflicts = {20, 22}, .doubtful = {50}});
  EXPECT_EQ(cells_showing(uncertain, kRed), (std::set<Cell>{20, 22}));
  EXPECT_EQ(cells_showing(uncertain, kAmber), std::set<Cell>{50});
  EXPECT_FALSE(shows(uncertain, kGreen));

  Verdict ambiguous{.status = Status::ambiguous, .examples = {pattern_solution(), pattern_solution()}};
  std::swap(ambiguous.examples[1][30], ambiguous.examples[1][33]);
  EXPECT_EQ(cells_showing(drawn(ambiguous), kAmber), (std::set<Cell>{30, 33}));
}

TEST(Overlay, AGridMayOverhangThePicture) {
  const Verdict verdict = with_mistake(solved(), kEmptyCell);
  const cv::Rect window(95, 212, 300, 250);
  Mesh mesh = flat_mesh();
  for (cv::Point2f& crossing : mesh.crossings) crossing -= cv::Point2f(window.tl());
  EXPECT_LT(
      largest_difference(drawn(verdict, Reveal::solution, page()(window), mesh), drawn(verdict)(window)), 8);
  EXPECT_EQ(drawn(verdict, Reveal::solution, page()(cv::Rect(0, 0, 1, 1)), Mesh(kClassicSide)).size(),
            cv::Size(1, 1));
}

TEST(CleanBoard, ShowsGivensEntriesSolutionAndDiagonals) {
  const Verdict verdict = solved();
  const cv::Mat board = draw_board(verdict, Reveal::solution);
  EXPECT_TRUE(shows(board, kGreen));

  Verdict other_given = verdict;
  other_given.givens[1] = 9;
  Verdict entered = verdict;
  entered.entries[kEmptyCell] = pattern_solution()[kEmptyCell];
  Verdict diagonal = verdict;
  diagonal.rules = with_diagonals({});
  for (const Verdict& changed : {other_given, entered, diagonal}) {
    EXPECT_GT(largest_difference(draw_board(changed, Reveal::solution), board), 20);
  }
}

Verdict blank_with(const std::string& constraints) {
  return {.rules = with_constraints({}, constraints)};
}

// The grey level at a place that is given in cells.
int level_at(const PrintedBoard& board, float x, float y) {
  return grey(board.pixels).at<std::uint8_t>(cv::Point(board.mesh.point(x, y)));
}

TEST(CleanBoard, EachConstraintHasAMarkOfItsOwnOnItsCells) {
  const cv::Rect grid(0, 0, 960, 920);
  std::vector<cv::Mat> boards{print_board({}).pixels(grid)};
  for (const char* rule :
       {"odd r5c5", "even r5c5", "white r5c5 r5c6", "black r5c5 r5c6", "x r5c5 r5c6", "v r5c5 r5c6",
        "greater r5c5 r5c6", "greater r5c6 r5c5", "thermo r5c5 r6c6", "thermo r6c6 r5c5", "arrow r5c5 r6c6",
        "arrow r6c6 r5c5", "quad r5c5 1 2", "quad r5c5 1 2 3", "renban r5c5 r6c6", "whisper r5c5 r6c6",
        "palindrome r5c5 r5c6 r6c6"}) {
    const cv::Mat board = print_board(blank_with(rule)).pixels(grid);
    const cv::Rect changed = cv::boundingRect(grey(board) != grey(boards.front()));
    EXPECT_EQ(changed & cv::Rect(48 + 4 * 96, 48 + 4 * 96, 2 * 96, 2 * 96), changed) << rule;
    for (const cv::Mat& other : boards) EXPECT_GT(largest_difference(board, other), 20) << rule;
    boards.push_back(board);
  }
}

TEST(CleanBoard, MarksPointTheRightWay) {
  const PrintedBoard board =
      print_board(blank_with("thermo r1c1 r1c2;greater r2c2 r2c1;sandwich r9 18;sandwich c9 18"));
  EXPECT_LT(level_at(board, 0.5F, 0.2F), 230);  // The bulb.
  EXPECT_EQ(level_at(board, 1.5F, 0.2F), 255);
  EXPECT_LT(level_at(board, 0.935F, 1.5F), 100);  // The tip, at the smaller digit.
  EXPECT_EQ(level_at(board, 1.065F, 1.5F), 255);
  for (const cv::Point2f outside : {cv::Point2f(-0.7F, 8.2F), {8.2F, -0.7F}}) {
    const cv::Rect area(board.mesh.point(outside.x, outside.y), cv::Size(58, 58));
    EXPECT_GT(cv::countNonZero(grey(board.pixels)(area) < 100), 200);
  }
}

TEST(CleanBoard, WhatNoMarkCanShowIsToldBeneath) {
  const auto caption = [](const char* rules) { return overlay::caption_for(blank_with(rules).rules); };
  EXPECT_EQ(caption(""), "");
  EXPECT_NE(caption("anti-knight").find("knight"), std::string::npos);
  EXPECT_EQ(caption("thermo r1c1 r2c2").find("r1c1"), std::string::npos);
  for (const char* rules : {"thermo r1c1 r3c3", "white r1c1 r1c2;v r1c1 r1c2", "whisper r1c1 r1c2 4"})
    EXPECT_NE(caption(rules).find("r1c1"), std::string::npos) << rules;
  const cv::Mat board = grey(print_board(blank_with("anti-knight")).pixels);
  EXPECT_GT(cv::countNonZero(board.rowRange(930, board.rows) < 100), 1000);
}

TEST(CleanBoard, ShowsEachNoteInItsOwnPlace) {
  const cv::Mat plain = grey(print_board({}).pixels);
  for (int digit = 1; digit <= 9; ++digit) {
    const cv::Rect ink = cv::boundingRect(grey(print_board({.notes = {{0, only(digit)}}}).pixels) != plain);
    EXPECT_FALSE(ink.empty());
    EXPECT_EQ(ink & cv::Rect(48 + (digit - 1) % 3 * 30, 48 + (digit - 1) / 3 * 30, 36, 36), ink) << digit;
  }
}

TEST(Overlay, WritesThePuzzlesOwnSymbolsAtFullSize) {
  std::vector<cv::Mat> seen;
  for (const char* symbol : {"7", "Q", "٤", "۴", "۶", "७", "Ж"}) {
    Verdict verdict = solved();
    verdict.rules = Rules({.symbols = {symbol, "a", "b", "c", "d", "e", "f", "g", "h"}});
    (*verdict.solution)[kEmptyCell] = 1;
    const cv::Mat cell = cell_of(drawn(verdict), kEmptyCell);
    EXPECT_NEAR(cv::boundingRect(255 - grey(cell)).height, 32, 8) << symbol;
    for (const cv::Mat& other : seen) EXPECT_GT(largest_difference(cell, other), 100) << symbol;
    seen.push_back(cell);
  }
}

TEST(Lettering, ALongLineInTheSystemsFontsIsWhole) {
  std::string text;
  for (int count = 0; count < 100; ++count) text += "Ж";
  EXPECT_EQ(overlay::lettering(text, 1).size(), 100 * overlay::lettering("Ж", 1).size());
}

TEST(Overlay, TracesTheMarksAsReadAndDoesNotFadeThem) {
  Verdict verdict = solved();
  verdict.rules = with_constraints({}, "thermo r5c5 r5c6");
  const cv::Mat under = page();
  const cv::Rect printed(8, 8, 8, 8);  // Beside the bulb.
  cell_of(under, kEmptyCell)(printed).setTo(0);
  const cv::Mat picture = drawn(verdict, Reveal::solution, under);
  EXPECT_EQ(cell_of(picture, kEmptyCell).at<cv::Vec3b>(9, 9), cv::Vec3b());
  const cv::Vec3b tube = cell_of(picture, kEmptyCell + 1).at<cv::Vec3b>(kCellSide / 2, 5);
  EXPECT_GT(tube[0], tube[1] + 40);
}

TEST(Overlay, AGivenOnABulbStaysDark) {
  Verdict verdict = solved();
  verdict.rules = with_constraints({}, "thermo r5c5 r5c6");
  verdict.givens[kEmptyCell] = verdict.solution.value()[kEmptyCell];
  const cv::Mat under = page();
  cell_of(under, kEmptyCell).setTo(0);
  const cv::Mat picture = drawn(verdict, Reveal::solution, under);
  EXPECT_LT(cell_of(picture, kEmptyCell).at<cv::Vec3b>(kCellSide / 2, kCellSide / 2)[1], 20);
}

TEST(Overlay, LeavesTheCornerOfASumAlone) {
  Verdict verdict = solved();
  verdict.rules = Rules(Layout{.cages = {{12, {kEmptyCell, kEmptyCell + 1}}}});
  for (const bool is_last : {false, true}) {
    verdict.sums_are_last = is_last;
    cv::Mat under = page();
    const cv::Rect sum(cv::Point(5, 5) * kCellSide + (is_last ? cv::Point(26, 38) : cv::Point(4, 4)),
                       cv::Size(30, 18));
    under(sum) = cv::Scalar::all(0);
    const cv::Mat picture = drawn(verdict, Reveal::solution, under);
    EXPECT_GT(cv::norm(picture, under), 0);
    EXPECT_EQ(cv::norm(picture(sum), under(sum)), 0);
  }
}

}  // namespace
}  // namespace sudokusnap
