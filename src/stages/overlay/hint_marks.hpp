// The marks that a hint is drawn with. Each brings its own ground, so it shows on any paper or screen.
#pragma once

#include <span>
#include <vector>

#include "explain/explain.hpp"
#include "overlay/canvas.hpp"

namespace sudokusnap::overlay {

// In cells: how far the labels of the rows and columns reach outside the grid.
inline constexpr float kLabelReach = 0.65F;

class HintMarks {
 public:
  HintMarks(Canvas canvas, Rules rules) : canvas_(std::move(canvas)), rules_(std::move(rules)) {}

  // "r1" and "c1" and so on, since the words name cells that way.
  void label_lines();
  void show_houses(const std::vector<int>& houses);
  void frame_cells(const std::vector<Cell>& cells);
  // A pattern, a digit, or a pattern and then a digit.
  void show_steps(std::span<const Step> steps);

 private:
  [[nodiscard]] int notes_across() const;
  // Of the part of a cell that may be drawn over.
  [[nodiscard]] float scale_in(Cell cell) const;
  [[nodiscard]] cv::Point2f middle_of(Cell cell) const;
  [[nodiscard]] cv::Point2f centre_of(Candidate mark) const;
  void show_note(Candidate mark, const Colour& ground, const Colour& ink);
  void show_link(const Inference& link, cv::Point2f middle_of_pattern);
  void show_pattern(const Step& step);

  Canvas canvas_;
  Rules rules_;
};

}  // namespace sudokusnap::overlay
