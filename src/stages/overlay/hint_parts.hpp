// The parts of a hint's picture.
#pragma once

#include <span>
#include <string>

#include "overlay/hint.hpp"

namespace sudokusnap::overlay {

// In cells: how far the labels of the rows and columns reach outside the grid.
inline constexpr float kLabelReach = 0.65F;

// What one copy of the picture shows.
struct Panel {
  // A pattern, a digit, or a pattern and then a digit. None before the last stage.
  std::span<const Step> steps;
  bool is_disproof = false;        // The one step is against a wrong entry.
  std::vector<std::string> words;  // The paragraphs beneath it.
};

void draw_panel(cv::Mat& picture, const HintedGrid& grid, HintStage stage, const Panel& panel);

// A BGR strip as tall as the paragraphs need, in type that stays readable when the strip fits a phone.
cv::Mat caption(const std::vector<std::string>& paragraphs, int width);

}  // namespace sudokusnap::overlay
