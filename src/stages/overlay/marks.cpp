#include "overlay/marks.hpp"

#include <algorithm>

namespace sudokusnap::overlay {
namespace {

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

}  // namespace

DigitPlace digit_place(const Verdict& verdict) {
  constexpr float kHeightAmongSums = 0.44F;
  if (verdict.rules.cages().empty()) return {};
  return {cv::Point2f(0.05F, 0.1F) * (verdict.sums_are_last ? -1 : 1), kHeightAmongSums};
}

Marks::Marks(Canvas canvas, DigitPlace place) : canvas_(std::move(canvas)), place_(place) {
  int dark_cells = 0;
  for (Cell cell = 0; cell < canvas_.side() * canvas_.side(); ++cell) {
    backgrounds_.push_back(canvas_.background(cell));
    dark_cells += static_cast<int>(brightness(backgrounds_[cell].colour) < kDarkLevel);
  }
  mostly_dark_ = dark_cells > std::ssize(backgrounds_) / 2;
}

bool Marks::is_dark(Cell cell) const {
  return brightness(backgrounds_[cell].colour) < kDarkLevel + (mostly_dark_ ? kDarkMargin : -kDarkMargin);
}

Colour Marks::ink(Cell cell, Tone tone) const {
  if (is_dark(cell)) return inks_of(tone).on_dark;
  // Real ink is as dim as the paper that it is on, and keeps its contrast in shadow.
  return inks_of(tone).on_light * (brightness(backgrounds_[cell].colour) / 255);
}

void Marks::write(Cell cell, std::string_view text, Tone tone) {
  const cv::Point2f centre = canvas_.centre_of(cell) + place_.offset;
  if (backgrounds_[cell].marked) {
    canvas_.fill(rounded_square(spares_corners() ? place_.height : kVeilSide, kMarkRadius / 2), centre,
                 backgrounds_[cell].colour, kVeilOpacity);
  }
  canvas_.fill(cell_lettering(text, place_.height), centre, ink(cell, tone));
}

void Marks::highlight(Cell cell, Tone tone) {
  const Colour colour = inks_of(tone).solid;
  const float side = spares_corners() ? 1 + kLineThickness : kMarkSide;
  canvas_.fill(rounded_square(side, kMarkRadius), canvas_.centre_of(cell), colour, kTintOpacity);
  canvas_.fill(rounded_frame(side, kMarkRadius, kLineThickness), canvas_.centre_of(cell), colour);
}

void Marks::strike_out(Cell cell) {
  // Falling, because a rising stroke would hide in a 7 and run under the label.
  const cv::Point2f reach(place_.height / 2, place_.height / 2);
  canvas_.fill(stroke(-reach, reach, kLineThickness), canvas_.centre_of(cell) + place_.offset,
               inks_of(Tone::wrong).solid);
}

void Marks::badge(cv::Point2f centre, Tone tone) {
  canvas_.fill(disc(kBadgeDiameter + 2 * kBadgeRim), centre, Colour::all(255));
  canvas_.fill(disc(kBadgeDiameter), centre, inks_of(tone).solid);
}

void Marks::label(Cell cell, std::string_view text, Tone tone) {
  const cv::Point2f centre =
      canvas_.centre_of(cell) +
      cv::Point2f(spares_corners() ? kBadgeAcrossAmongSums : kBadgeOffset, -kBadgeOffset);
  badge(centre, tone);
  canvas_.fill(cell_lettering(text, kBadgeDigitHeight), centre, inks_of(tone).on_solid);
}

// A cell's length at a time, to follow the paper.
void Marks::border(Tone tone) {
  const Shape across = stroke({0, 0}, {1, 0}, 2 * kLineThickness);
  const Shape down = stroke({0, 0}, {0, 1}, 2 * kLineThickness);
  for (int along = 0; along < canvas_.side(); ++along) {
    for (const int edge : {0, canvas_.side()}) {
      canvas_.fill(across, cv::Point(along, edge), inks_of(tone).solid);
      canvas_.fill(down, cv::Point(edge, along), inks_of(tone).solid);
    }
  }
}

void Marks::tick() {
  const cv::Point2f corner(static_cast<float>(canvas_.side()), 0);
  const cv::Point2f foot(-0.04F, 0.11F);
  badge(corner, Tone::right);
  for (const cv::Point2f& tip : {cv::Point2f(-0.14F, 0.01F), cv::Point2f(0.14F, -0.1F)}) {
    canvas_.fill(stroke(foot, tip, kLineThickness), corner, inks_of(Tone::right).on_solid);
  }
}

}  // namespace sudokusnap::overlay
