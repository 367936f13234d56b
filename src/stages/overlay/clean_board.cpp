// A printed board for a puzzle that has no picture.
#include <array>

#include "overlay/marks.hpp"
#include "overlay/overlay.hpp"

namespace sudokusnap {
namespace {

// In pixels. The margin leaves room for labels on the outer cells.
constexpr int kCellSide = 96;
constexpr int kMargin = 48;
constexpr int kThinLine = 2;
constexpr int kThickLine = 6;
constexpr int kCageInset = 9;
constexpr int kDash = 6;

// In cells: the height of a cage's sum, and where its middle is from the corner of its cell.
constexpr float kSumHeight = 0.17F;
const cv::Point2f kSumPlace(0.2F, 0.16F);

// Grey levels.
constexpr int kPaper = 255;
constexpr int kShade = 228;
constexpr int kThinLineInk = 150;
constexpr int kCageInk = 70;
constexpr int kPrintInk = 25;

const std::array<cv::Point, 4> kDirections{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

class BoardPrinter {
 public:
  explicit BoardPrinter(const Rules& rules)
      : rules_(rules),
        pixels_(cv::Size(1, 1) * (rules.width() * kCellSide + 2 * kMargin), CV_8UC3,
                cv::Scalar::all(kPaper)) {}

  cv::Mat print() {
    for (const House& house : rules_.houses()) {
      if (house.kind != House::Kind::diagonal && house.kind != House::Kind::window) continue;
      for (const Cell cell : house.cells) fill(area_of(cell), kShade);
    }
    for (const Cage& cage : rules_.cages()) draw_cage(cage);
    for (const bool walls : {false, true}) {
      for (const Cell cell : rules_.cells()) {
        for (const cv::Point direction : kDirections) {
          const std::optional<Cell> next = beside(cell, direction);
          if (walls != (!next || rules_.region_of(*next) != rules_.region_of(cell))) continue;
          fill(edge_of(area_of(cell), direction, walls ? kThickLine : kThinLine),
               walls ? kPrintInk : kThinLineInk);
        }
      }
    }
    return pixels_;
  }

 private:
  [[nodiscard]] cv::Rect area_of(Cell cell) const {
    return {kMargin + cell % rules_.width() * kCellSide, kMargin + cell / rules_.width() * kCellSide,
            kCellSide, kCellSide};
  }

  [[nodiscard]] std::optional<Cell> beside(Cell cell, cv::Point direction) const {
    const cv::Point place = cv::Point(cell % rules_.width(), cell / rules_.width()) + direction;
    if (!cv::Rect(0, 0, rules_.width(), rules_.width()).contains(place)) return std::nullopt;
    return place.y * rules_.width() + place.x;
  }

  static cv::Rect edge_of(const cv::Rect& area, cv::Point direction, int thickness) {
    const cv::Point from(direction.x > 0 ? area.br().x : area.x, direction.y > 0 ? area.br().y : area.y);
    const cv::Size length(direction.x == 0 ? area.width : 0, direction.y == 0 ? area.height : 0);
    return {from - cv::Point(thickness, thickness) / 2, length + cv::Size(thickness, thickness)};
  }

  void fill(const cv::Rect& area, int level) { pixels_(area).setTo(cv::Scalar::all(level)); }

  // A dashed line just inside the cage's edge, with a gap for the sum.
  void draw_cage(const Cage& cage) {
    const auto is_inside = [&](Cell cell, cv::Point direction) {
      return std::ranges::count(cage.cells, beside(cell, direction)) > 0;
    };
    const cv::Rect for_sum(area_of(cage.cells.front()).tl(),
                           cv::Size(cv::Point(kSumPlace * (2 * kCellSide))));
    for (const Cell cell : cage.cells) {
      const auto inset = [&](int x, int y) { return is_inside(cell, {x, y}) ? 0 : kCageInset; };
      const cv::Rect inner(area_of(cell).tl() + cv::Point(inset(-1, 0), inset(0, -1)),
                           area_of(cell).br() - cv::Point(inset(1, 0), inset(0, 1)));
      for (const cv::Point direction : kDirections) {
        if (is_inside(cell, direction)) continue;
        const cv::Rect edge = edge_of(inner, direction, kThinLine);
        const cv::Point along = direction.x == 0 ? cv::Point(2 * kDash, 0) : cv::Point(0, 2 * kDash);
        for (cv::Rect dash(edge.tl(), cv::Size(kDash, kDash)); !(dash & edge).empty(); dash += along) {
          if ((dash & for_sum).empty()) fill(dash & edge, kCageInk);
        }
      }
    }
  }

  const Rules& rules_;
  cv::Mat pixels_;
};

}  // namespace

PrintedBoard print_board(const Verdict& verdict) {
  const Rules& rules = verdict.rules;
  cv::Mat board = BoardPrinter(rules).print();
  const Mesh mesh = Mesh::square(rules.width(), {kMargin, kMargin}, kCellSide);
  overlay::Canvas canvas(board, mesh);
  const overlay::Colour print_ink = overlay::Colour::all(kPrintInk);
  const overlay::Colour ballpoint_blue(190, 75, 30);
  for (const Cage& cage : rules.cages()) {
    canvas.fill(overlay::lettering(std::to_string(cage.sum), kSumHeight),
                canvas.centre_of(cage.cells.front()) - cv::Point2f(0.5F, 0.5F) + kSumPlace, print_ink);
  }
  const Grid digits = verdict.digits();
  const overlay::DigitPlace place = overlay::digit_place(verdict);
  for (const Cell cell : rules.cells()) {
    if (digits[cell] == 0) continue;
    canvas.fill(overlay::cell_lettering(rules.symbol(digits[cell]), place.height),
                canvas.centre_of(cell) + place.offset,
                verdict.givens[cell] != 0 ? print_ink : ballpoint_blue);
  }
  return {board, mesh};
}

cv::Mat draw_board(const Verdict& verdict, Reveal reveal) {
  PrintedBoard board = print_board(verdict);
  draw_verdict(board.pixels, board.mesh, verdict, reveal);
  return board.pixels;
}

}  // namespace sudokusnap
