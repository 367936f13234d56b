#include "booklet/sheets.hpp"

#include <algorithm>

#include "booklet/pdf_writer.hpp"

namespace sudokusnap {
namespace {

using Anchor = PdfWriter::Anchor;

// In points. The margins also leave the page whole on US Letter, which is 50 shorter.
constexpr float kMargin = 50;
constexpr float kHeadingBaseline = 62;
constexpr float kHeadingSize = 14;
constexpr float kTop = 76;
constexpr float kBottom = 782;
constexpr float kCaptionRoom = 24;
constexpr float kCaptionSize = 10;
constexpr float kGap = 24;
// A 4×4 as large as a 9×9 would look like a poster.
constexpr float kLargestCell = 44;

// In cells.
constexpr float kDigitSize = 0.68F;
constexpr float kDigitDrop = 0.355F * kDigitSize;  // Half the height of Helvetica's digits.
constexpr float kThinLine = 0.022F;
constexpr float kThickLine = 0.075F;

constexpr float kShadeGrey = 0.86F;
constexpr float kThinLineGrey = 0.35F;

struct Arrangement {
  int across;
  int down;
};

void draw_grid(PdfWriter& pdf, const Grid& digits, const Rules& rules, float left, float top,
               float cell_size) {
  const int width = rules.width();
  const auto x_of = [&](int column) { return left + static_cast<float>(column) * cell_size; };
  const auto y_of = [&](int row) { return top + static_cast<float>(row) * cell_size; };
  for (const House& house : rules.houses()) {
    if (house.kind != House::Kind::diagonal && house.kind != House::Kind::window) continue;
    for (const Cell cell : house.cells)
      pdf.fill(x_of(cell % width), y_of(cell / width), cell_size, cell_size, kShadeGrey);
  }
  for (const bool thick : {false, true}) {
    const float stroke = (thick ? kThickLine : kThinLine) * cell_size;
    const float length = static_cast<float>(width) * cell_size + stroke;
    const float grey = thick ? 0 : kThinLineGrey;
    for (int line = 0; line <= width; ++line) {
      const auto is_wall = [&](int step) {
        return line % width == 0 || rules.region_of(line * step) != rules.region_of((line - 1) * step);
      };
      if (is_wall(1) == thick) pdf.fill(x_of(line) - stroke / 2, top - stroke / 2, stroke, length, grey);
      if (is_wall(width) == thick) pdf.fill(left - stroke / 2, y_of(line) - stroke / 2, length, stroke, grey);
    }
  }
  for (const Cell cell : rules.cells()) {
    if (digits[cell] == 0) continue;
    pdf.write(rules.symbol(digits[cell]), x_of(cell % width) + cell_size / 2,
              y_of(cell / width) + (0.5F + kDigitDrop) * cell_size, kDigitSize * cell_size, Anchor::middle);
  }
}

void add_pages(PdfWriter& pdf, const std::vector<SheetPuzzle>& puzzles, Grid SheetPuzzle::*grid,
               const Rules& rules, const std::string& heading, Arrangement arrangement) {
  const auto [across, down] = arrangement;
  const float room_across = (kA4Width - 2 * kMargin + kGap) / static_cast<float>(across);
  const float room_down = (kBottom - kTop) / static_cast<float>(down);
  const auto width = static_cast<float>(rules.width());
  const float side = std::min({room_across - kGap, room_down - kCaptionRoom, kLargestCell * width});
  for (int index = 0; index < std::ssize(puzzles); ++index) {
    const int place = index % (across * down);
    if (place == 0) {
      pdf.add_page();
      pdf.write(heading, kMargin, kHeadingBaseline, kHeadingSize, Anchor::left);
      pdf.write(std::to_string(pdf.page_count()), kA4Width - kMargin, kHeadingBaseline, kCaptionSize,
                Anchor::right);
    }
    const int row = place / across;
    const float left =
        kMargin + static_cast<float>(place % across) * room_across + (room_across - kGap - side) / 2;
    const float top = kTop + static_cast<float>(row) * room_down + kCaptionRoom;
    pdf.write("No. " + std::to_string(index + 1), left, top - 0.6F * kCaptionSize, kCaptionSize,
              Anchor::left);
    draw_grid(pdf, puzzles[index].*grid, rules, left, top, side / width);
  }
}

}  // namespace

std::string puzzle_sheets(const std::vector<SheetPuzzle>& puzzles, const Rules& rules,
                          const std::string& heading) {
  // Either way a cell is at least 7 mm, which a pencil needs.
  const bool is_large = rules.width() > kClassicSide;
  PdfWriter pdf;
  add_pages(pdf, puzzles, &SheetPuzzle::givens, rules, heading,
            is_large ? Arrangement{1, 2} : Arrangement{2, 3});
  add_pages(pdf, puzzles, &SheetPuzzle::solution, rules, "Answers",
            is_large ? Arrangement{2, 3} : Arrangement{3, 4});
  return pdf.bytes();
}

}  // namespace sudokusnap
