// The marks that a verdict gets, in colours that suit the cell beneath.
#include "overlay/overlay.hpp"

#include <algorithm>
#include <stdexcept>

#include "overlay/board_drawing.hpp"
#include "overlay/canvas.hpp"

namespace sudokusnap {
namespace overlay {
namespace {

enum class Tone { right, doubtful, wrong };  // Green, amber and red.

struct Inks {
  Colour on_light;
  Colour on_dark;
  Colour solid;  // For frames and discs, which show on either.
  Colour on_solid;
};

Colour rgb(unsigned hex) {
  return cv::Vec3i(hex & 0xFF, hex >> 8 & 0xFF, hex >> 16);
}

// Green, because print is black or red, and pens and apps write in blue.
Inks inks_of(Tone tone) {
  if (tone == Tone::right) return {rgb(0x007A45), rgb(0x6CF2AE), rgb(0x0A9455), rgb(0xFFFFFF)};
  if (tone == Tone::doubtful) return {rgb(0xA85A00), rgb(0xFFC94D), rgb(0xFFA600), rgb(0x1A1200)};
  return {rgb(0xC8141E), rgb(0xFF8080), rgb(0xE5202A), rgb(0xFFFFFF)};
}

// In levels of 255. Below this, light ink stands out better than dark.
constexpr float kDarkLevel = 92;
// A cell takes the other ink than its grid only this far past that level, so uneven light changes nothing.
constexpr float kDarkMargin = 10;

// In cells. Marks keep clear of the grid lines.
constexpr float kMarkSide = 0.9F;
constexpr float kMarkRadius = 0.16F;
constexpr float kLineThickness = 0.06F;
constexpr float kVeilSide = 0.86F;
constexpr float kBadgeDiameter = 0.52F;
constexpr float kBadgeRim = 0.03F;
constexpr float kBadgeDigitHeight = 0.32F;
constexpr float kBadgeOffset = 0.3F;            // From the cell's centre, each way.
constexpr float kBadgeAcrossAmongSums = 0.25F;  // Between its own cell's sum and the next one's.

constexpr float kVeilOpacity = 0.8F;  // Notes stay just visible, so the picture still looks like the page.
constexpr float kTintOpacity = 0.16F;
constexpr float kTraceOpacity = 0.6F;

class Marks {
 public:
  Marks(Canvas canvas, const Verdict& verdict) : canvas_(std::move(canvas)), place_(digit_place(verdict)) {
    int dark_cells = 0;
    for (Cell cell = 0; cell < canvas_.side() * canvas_.side(); ++cell) {
      backgrounds_.push_back(canvas_.background(cell));
      dark_cells += static_cast<int>(brightness(backgrounds_[cell].colour) < kDarkLevel);
    }
    // What a rule has drawn there is no pencil note, and must not fade.
    for (const Cell cell : cells_with_marks(verdict.rules)) backgrounds_[cell].marked = false;
    mostly_dark_ = dark_cells > std::ssize(backgrounds_) / 2;
  }

  // A full-size symbol. Notes in the cell are faded first.
  void write(Cell cell, std::string_view text, Tone tone) {
    const cv::Point2f centre = canvas_.centre_of(cell) + place_.offset;
    if (backgrounds_[cell].marked) {
      canvas_.fill(rounded_square(spares_corners() ? place_.height : kVeilSide, kMarkRadius / 2), centre,
                   backgrounds_[cell].colour, kVeilOpacity);
    }
    canvas_.fill(cell_lettering(text, place_.height), centre, ink(cell, tone));
  }

  // A frame and a tint that leave the cell's content readable.
  void highlight(Cell cell, Tone tone) {
    const Colour colour = inks_of(tone).solid;
    const float side = spares_corners() ? 1 + kLineThickness : kMarkSide;
    canvas_.fill(rounded_square(side, kMarkRadius), canvas_.centre_of(cell), colour, kTintOpacity);
    canvas_.fill(rounded_frame(side, kMarkRadius, kLineThickness), canvas_.centre_of(cell), colour);
  }

  void strike_out(Cell cell) {
    // Falling, because a rising stroke would hide in a 7 and run under the label.
    const cv::Point2f reach(place_.height / 2, place_.height / 2);
    canvas_.fill(stroke(-reach, reach, kLineThickness), canvas_.centre_of(cell) + place_.offset,
                 inks_of(Tone::wrong).solid);
  }

  // A small symbol on a disc, in the cell's top right corner.
  void label(Cell cell, std::string_view text, Tone tone) {
    const cv::Point2f centre =
        canvas_.centre_of(cell) +
        cv::Point2f(spares_corners() ? kBadgeAcrossAmongSums : kBadgeOffset, -kBadgeOffset);
    badge(centre, tone);
    canvas_.fill(cell_lettering(text, kBadgeDigitHeight), centre, inks_of(tone).on_solid);
  }

  // Over the picture's own, in a colour of their own, so that a missing or a misread one shows.
  void trace_constraints(const Rules& rules) {
    const Paint tinted = [&](const Shape& shape, cv::Point2f origin, const Colour& colour) {
      // What is pale has digits on it, which must stay legible.
      if (colour == kPaper) return canvas_.fill(shape, origin, kPaper, kVeilOpacity);
      if (brightness(colour) < kDarkLevel) return canvas_.fill(shape, origin, rgb(0x8A2BE2), kVeilOpacity);
      canvas_.tint(shape, origin, rgb(0xD9A8FF), kTraceOpacity);
    };
    for (const Layer layer : {Layer::under_lines, Layer::over_lines}) draw_constraints(rules, layer, tinted);
  }

  // A line around the whole grid, a cell's length at a time, to follow the paper.
  void border(Tone tone) {
    const Shape across = stroke({0, 0}, {1, 0}, 2 * kLineThickness);
    const Shape down = stroke({0, 0}, {0, 1}, 2 * kLineThickness);
    for (int along = 0; along < canvas_.side(); ++along) {
      for (const int edge : {0, canvas_.side()}) {
        canvas_.fill(across, cv::Point(along, edge), inks_of(tone).solid);
        canvas_.fill(down, cv::Point(edge, along), inks_of(tone).solid);
      }
    }
  }

  // A tick on the grid's top right corner.
  void tick() {
    const cv::Point2f corner(static_cast<float>(canvas_.side()), 0);
    const cv::Point2f foot(-0.04F, 0.11F);
    badge(corner, Tone::right);
    for (const cv::Point2f& tip : {cv::Point2f(-0.14F, 0.01F), cv::Point2f(0.14F, -0.1F)}) {
      canvas_.fill(stroke(foot, tip, kLineThickness), corner, inks_of(Tone::right).on_solid);
    }
  }

 private:
  [[nodiscard]] bool is_dark(Cell cell) const {
    return brightness(backgrounds_[cell].colour) < kDarkLevel + (mostly_dark_ ? kDarkMargin : -kDarkMargin);
  }

  [[nodiscard]] Colour ink(Cell cell, Tone tone) const {
    if (is_dark(cell)) return inks_of(tone).on_dark;
    // Real ink is as dim as the paper that it is on, and keeps its contrast in shadow.
    return inks_of(tone).on_light * (brightness(backgrounds_[cell].colour) / 255);
  }

  [[nodiscard]] bool spares_corners() const { return place_.height < kDigitHeight; }

  void badge(cv::Point2f centre, Tone tone) {
    canvas_.fill(disc(kBadgeDiameter + 2 * kBadgeRim), centre, Colour::all(255));
    canvas_.fill(disc(kBadgeDiameter), centre, inks_of(tone).solid);
  }

  Canvas canvas_;
  DigitPlace place_;
  std::vector<Background> backgrounds_;
  bool mostly_dark_;
};

bool is_empty(const Verdict& verdict, Cell cell) {
  return verdict.givens[cell] == 0 && verdict.entries[cell] == 0;
}

void mark_solved(Marks& marks, const Verdict& verdict, const Grid& solution, Reveal reveal) {
  const bool digits = reveal == Reveal::solution;
  bool finished = true;
  for (const Cell cell : verdict.rules.cells()) {
    if (!is_empty(verdict, cell)) continue;
    finished = false;
    if (digits && std::ranges::count(verdict.unchecked, cell) == 0)
      marks.write(cell, verdict.rules.symbol(solution[cell]), Tone::right);
  }
  for (const Repair& repair : verdict.repairs) marks.highlight(repair.cell, Tone::doubtful);
  for (const Cell cell : verdict.unchecked) marks.highlight(cell, Tone::doubtful);
  for (const Mistake& mistake : verdict.mistakes) marks.highlight(mistake.cell, Tone::wrong);
  // Otherwise a faultless grid would come back looking as if nothing had been done.
  if (verdict.mistakes.empty() && verdict.unchecked.empty() && (finished || !digits)) {
    marks.border(Tone::right);
    marks.tick();
  }

  // Labels overhang their cells, so they go on last.
  for (const Cell cell : verdict.unchecked) {
    marks.label(cell, digits ? verdict.rules.symbol(solution[cell]) : "?", Tone::doubtful);
  }
  if (!digits) return;
  for (const Repair& repair : verdict.repairs) {
    if (repair.used == 0) continue;
    marks.label(repair.cell, repair.is_sum ? std::to_string(repair.used) : verdict.rules.symbol(repair.used),
                Tone::doubtful);
  }
  for (const Mistake& mistake : verdict.mistakes) {
    marks.strike_out(mistake.cell);
    marks.label(mistake.cell, verdict.rules.symbol(mistake.correct), Tone::right);
  }
}

// No digit is drawn, since none can be trusted.
void mark_unsolved(Marks& marks, const Verdict& verdict) {
  marks.border(verdict.status == Status::unsolvable ? Tone::wrong : Tone::doubtful);
  for (const Cell cell : verdict.rules.cells()) {
    if (!verdict.examples_differ_at(cell)) continue;
    if (is_empty(verdict, cell)) marks.write(cell, "?", Tone::doubtful);
    marks.highlight(cell, Tone::doubtful);
  }
  for (const Repair& repair : verdict.repairs) marks.highlight(repair.cell, Tone::doubtful);
  for (const Cell cell : verdict.doubtful) marks.highlight(cell, Tone::doubtful);
  for (const Cell cell : verdict.conflicts) marks.highlight(cell, Tone::wrong);
  for (const Cell cell : verdict.doubtful) marks.label(cell, "?", Tone::doubtful);
}

void mark(Marks& marks, const Verdict& verdict, Reveal reveal) {
  if (verdict.solution) {
    mark_solved(marks, verdict, *verdict.solution, reveal);
  } else {
    mark_unsolved(marks, verdict);
  }
}

}  // namespace

}  // namespace overlay

void draw_verdict(cv::Mat& picture, const Mesh& mesh, const Verdict& verdict, Reveal reveal) {
  if (picture.empty() || picture.type() != CV_8UC3)
    throw std::invalid_argument("an overlay needs 8-bit BGR pixels");
  overlay::Marks marks({picture, mesh}, verdict);
  marks.trace_constraints(verdict.rules);
  mark(marks, verdict, reveal);
}

cv::Mat draw_board(const Verdict& verdict, Reveal reveal) {
  const PrintedBoard board = print_board(verdict);
  overlay::Marks marks({board.pixels, board.mesh}, verdict);
  mark(marks, verdict, reveal);
  return board.pixels;
}

}  // namespace sudokusnap
