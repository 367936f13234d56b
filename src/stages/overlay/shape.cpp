#include "overlay/shape.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <string_view>

namespace sudokusnap::embedded {
std::string_view overlay_font();
}

namespace sudokusnap::overlay {
namespace {

// Straight pieces for a quarter circle or one curve of a glyph: smooth in cells of 500 pixels.
constexpr int kCurveSteps = 12;
constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;

void add_quarter_circle(Contour& contour, cv::Point2f centre, float radius, float start_angle) {
  for (int step = 0; step <= kCurveSteps; ++step) {
    const float angle = start_angle + kQuarterTurn * static_cast<float>(step) / kCurveSteps;
    contour.push_back(centre + radius * cv::Point2f(std::cos(angle), std::sin(angle)));
  }
}

// A Bézier curve from the contour's last point, by repeated interpolation between its control points.
void add_curve(Contour& contour, Contour controls) {
  controls.insert(controls.begin(), contour.back());
  Contour points;
  for (int step = 1; step <= kCurveSteps; ++step) {
    const float along = static_cast<float>(step) / kCurveSteps;
    for (points = controls; points.size() > 1; points.pop_back()) {
      for (std::size_t i = 0; i + 1 < points.size(); ++i) points[i] += along * (points[i + 1] - points[i]);
    }
    contour.push_back(points[0]);
  }
}

// In the font's units, with y running up.
cv::Rect2f glyph_bounds(const stbtt_fontinfo& font, char character) {
  cv::Point low;
  cv::Point high;
  stbtt_GetCodepointBox(&font, character, &low.x, &low.y, &high.x, &high.y);
  return cv::Rect(low, high);
}

void add_outline(Shape& shape, const stbtt_fontinfo& font, char character, cv::Point2f pen) {
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetCodepointShape(&font, character, &vertices);
  const auto place = [&](float x, float y) { return pen + cv::Point2f(x, y); };
  for (const stbtt_vertex& vertex : std::span(vertices, count)) {
    const cv::Point2f end = place(vertex.x, vertex.y);
    if (vertex.type == STBTT_vmove) shape.emplace_back();
    if (vertex.type == STBTT_vcubic) {
      add_curve(shape.back(), {place(vertex.cx, vertex.cy), place(vertex.cx1, vertex.cy1), end});
    } else {
      shape.back().push_back(end);  // The font's outlines are lines and cubic curves only.
    }
  }
  stbtt_FreeShape(&font, vertices);
}

}  // namespace

Shape rounded_square(float side, float radius) {
  const float reach = side / 2 - radius;
  Contour contour;
  add_quarter_circle(contour, {reach, reach}, radius, 0);
  add_quarter_circle(contour, {-reach, reach}, radius, kQuarterTurn);
  add_quarter_circle(contour, {-reach, -reach}, radius, 2 * kQuarterTurn);
  add_quarter_circle(contour, {reach, -reach}, radius, 3 * kQuarterTurn);
  return {contour};
}

Shape rounded_frame(float side, float radius, float thickness) {
  Contour hole = rounded_square(side - 2 * thickness, radius - thickness)[0];
  std::ranges::reverse(hole);
  return {rounded_square(side, radius)[0], hole};
}

Shape disc(float diameter) {
  return rounded_square(diameter, diameter / 2);
}

Shape stroke(cv::Point2f from, cv::Point2f to, float thickness) {
  const float heading = std::atan2(to.y - from.y, to.x - from.x);
  Contour contour;
  add_quarter_circle(contour, to, thickness / 2, heading - kQuarterTurn);
  add_quarter_circle(contour, to, thickness / 2, heading);
  add_quarter_circle(contour, from, thickness / 2, heading + kQuarterTurn);
  add_quarter_circle(contour, from, thickness / 2, heading + 2 * kQuarterTurn);
  return {contour};
}

Shape lettering(std::string_view text, float height) {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(embedded::overlay_font().data()), 0);
  Shape shape;
  cv::Rect2f bounds;
  cv::Point2f pen;
  for (const char character : text) {
    add_outline(shape, font, character, pen);
    bounds |= glyph_bounds(font, character) + pen;
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
    pen.x += static_cast<float>(advance);
  }
  // Round digits overshoot, so the flat 7 gives all of them their height and baseline.
  const cv::Rect2f seven = glyph_bounds(font, '7');
  const cv::Point2f centre(bounds.x + bounds.width / 2, seven.y + seven.height / 2);
  for (Contour& contour : shape) {
    for (cv::Point2f& point : contour)
      point = cv::Point2f(point.x - centre.x, centre.y - point.y) * (height / seven.height);
  }
  return shape;
}

Shape cell_lettering(std::string_view text, float height) {
  constexpr float kForTwo = 0.75F;
  return lettering(text, text.size() > 1 ? kForTwo * height : height);
}

}  // namespace sudokusnap::overlay
