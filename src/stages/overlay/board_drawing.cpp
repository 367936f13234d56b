#include "overlay/board_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sudokusnap::overlay {
namespace {

// Clean boards have 96 pixels to a cell, and these leave their lines sharp.
constexpr float kThinLine = 2.0F / 96;
constexpr float kThickLine = 6.0F / 96;
constexpr float kCageInset = 9.0F / 96;
constexpr float kCageDash = 8.0F / 96;
constexpr int kDashesInACell = 8;

constexpr float kSumHeight = 0.19F;
constexpr float kSumMargin = 0.075F;  // From the sides of its cell.
constexpr float kGapAfterSum = 0.04F;
constexpr float kPencilSpan = 1.55F;  // Of a cell's notes, in heights of its large symbol.
constexpr float kPencilShare = 0.7F;  // A note's height against its slot.

const Colour kShade = Colour::all(222);
const Colour kThinLineInk = Colour::all(120);
const Colour kCageInk = Colour::all(50);
const Colour kPencil = Colour::all(95);
const Colour kBallpoint(190, 75, 30);

const std::array<cv::Point, 4> kDirections{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

class BoardDrawing {
 public:
  BoardDrawing(const Rules& rules, const Paint& paint) : rules_(rules), paint_(paint) {}

  // Diagonals among shaded windows are lines, which tells the two apart.
  void shade_houses() const {
    Shape shaded;
    Shape lines;
    for (const House& house : rules_.houses()) {
      if (house.kind == House::Kind::diagonal && rules_.layout().windows) {
        const cv::Point2f first = centre(house.cells.front());
        const cv::Point2f beyond = (centre(house.cells[1]) - first) / 2;
        lines.push_back(stroke(first - beyond, centre(house.cells.back()) + beyond, kThinLine)[0]);
      } else if (house.kind == House::Kind::diagonal || house.kind == House::Kind::window) {
        for (const Cell cell : house.cells) shaded.push_back(rectangle({corner(cell), cv::Size2f(1, 1)}));
      }
    }
    paint_(shaded, {}, kShade);
    paint_(lines, {}, kThinLineInk);
  }

  void rule_lines() const {
    Shape thin;
    Shape thick;
    for (const Cell cell : rules_.cells()) {
      for (const cv::Point direction : kDirections) {
        const std::optional<Cell> next = beside(cell, direction);
        if (next > cell) continue;
        const bool is_wall = !next || rules_.region_of(*next) != rules_.region_of(cell);
        (is_wall ? thick : thin)
            .push_back(rectangle(edge_of(cell, direction, 0, -0.5F, 0.5F, is_wall ? kThickLine : kThinLine)));
      }
    }
    paint_(thin, {}, kThinLineInk);
    paint_(thick, {}, kPrintInk);
  }

  // A dashed line just inside each cage's edge, with a gap for the sum.
  void draw_cages() const {
    Shape dashes;
    for (const Cage& cage : rules_.cages()) {
      const std::string sum = std::to_string(cage.sum);
      const cv::Point2f size = cv::Point2f(lettering_width(sum), 1) * kSumHeight;
      const cv::Point2f start = corner(cage.cells.front()) + cv::Point2f(1, 1) * kSumMargin;
      paint_(lettering(sum, kSumHeight), start + size / 2, kPrintInk);
      const cv::Rect2f for_sum(start, start + size + cv::Point2f(1, 1) * kGapAfterSum);
      for (const Cell cell : cage.cells) {
        for (const cv::Point direction : kDirections) add_dashes(dashes, cage, cell, direction, for_sum);
      }
    }
    paint_(dashes, {}, kCageInk);
  }

 private:
  [[nodiscard]] cv::Point2f centre(Cell cell) const { return cell_centre(cell, rules_); }
  [[nodiscard]] cv::Point2f corner(Cell cell) const { return centre(cell) - cv::Point2f(0.5F, 0.5F); }

  [[nodiscard]] std::optional<Cell> beside(Cell cell, cv::Point direction) const {
    const cv::Point place = cv::Point(corner(cell)) + direction;
    const Cell next = place.y * rules_.width() + place.x;
    if (!cv::Rect(0, 0, rules_.width(), rules_.width()).contains(place) || !rules_.contains(next))
      return std::nullopt;
    return next;
  }

  static cv::Point along(cv::Point direction) { return {std::abs(direction.y), std::abs(direction.x)}; }

  // A line with square ends, beside one of the cell's edges. `from` and `to` count from the middle of that.
  [[nodiscard]] cv::Rect2f edge_of(Cell cell, cv::Point direction, float inset, float from, float to,
                                   float thickness) const {
    const cv::Point2f middle = centre(cell) + cv::Point2f(direction) * (0.5F - inset);
    const cv::Point2f half = cv::Point2f(1, 1) * (thickness / 2);
    return {middle + cv::Point2f(along(direction)) * from - half,
            middle + cv::Point2f(along(direction)) * to + half};
  }

  void add_dashes(Shape& dashes, const Cage& cage, Cell cell, cv::Point direction,
                  const cv::Rect2f& gap) const {
    const auto is_inside = [&](cv::Point step) {
      return std::ranges::count(cage.cells, beside(cell, step)) > 0;
    };
    if (is_inside(direction)) return;
    // It stops short of an outer corner, and runs on to an inner one.
    const auto reach = [&](cv::Point way) {
      return 0.5F + (!is_inside(way) ? -kCageInset : is_inside(way + direction) ? kCageInset : 0);
    };
    const cv::Rect2f edge =
        edge_of(cell, direction, kCageInset, -reach(-along(direction)), reach(along(direction)), kThinLine);
    for (int place = -1; place <= kDashesInACell + 1; ++place) {
      const float middle = static_cast<float>(place) / kDashesInACell - 0.5F;
      const float half = (kCageDash - kThinLine) / 2;
      const cv::Rect2f dash =
          edge & edge_of(cell, direction, kCageInset, middle - half, middle + half, kThinLine);
      if (!dash.empty() && (dash & gap).empty()) dashes.push_back(rectangle(dash));
    }
  }

  const Rules& rules_;
  const Paint& paint_;
};

// Each digit has its own place in the cell, as on a telephone's keys.
void draw_notes(const Verdict& verdict, DigitPlace place, const Paint& paint) {
  const int across = cvCeil(std::sqrt(verdict.rules.side()));
  const int down = (verdict.rules.side() + across - 1) / across;
  const float slot = kPencilSpan * place.height / static_cast<float>(across);
  for (const Note& note : verdict.notes) {
    for (const Digit digit : digits_in(note.digits)) {
      const int index = digit - 1;
      const cv::Point2f key = cv::Point(2 * (index % across) - across + 1, 2 * (index / across) - down + 1);
      paint(cell_lettering(verdict.rules.symbol(digit), kPencilShare * slot),
            cell_centre(note.cell, verdict.rules) + place.offset + key * (slot / 2), kPencil);
    }
  }
}

}  // namespace

DigitPlace digit_place(const Verdict& verdict) {
  constexpr float kHeightAmongSums = 0.44F;
  if (verdict.rules.cages().empty()) return {};
  return {cv::Point2f(0.05F, 0.1F) * (verdict.sums_are_last ? -1 : 1), kHeightAmongSums};
}

void draw_puzzle(const Verdict& verdict, const Paint& paint) {
  const Rules& rules = verdict.rules;
  const BoardDrawing board(rules, paint);
  board.shade_houses();
  draw_constraints(rules, Layer::under_lines, paint);
  board.draw_cages();
  board.rule_lines();
  draw_constraints(rules, Layer::over_lines, paint);

  const DigitPlace place = digit_place(verdict);
  const Grid digits = verdict.digits();
  std::vector<Shape> symbols;
  for (const std::string& symbol : rules.layout().symbols)
    symbols.push_back(cell_lettering(symbol, place.height));
  for (const Cell cell : rules.cells()) {
    if (digits[cell] == 0) continue;
    paint(symbols[digits[cell] - 1], cell_centre(cell, rules) + place.offset,
          verdict.givens[cell] != 0 ? kPrintInk : kBallpoint);
  }
  draw_notes(verdict, place, paint);
}

}  // namespace sudokusnap::overlay
