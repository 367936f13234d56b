// The overlay's vocabulary: each mark that it can make, in colours that suit the cell beneath.
#pragma once

#include <string_view>
#include <vector>

#include "board/verdict.hpp"
#include "overlay/canvas.hpp"

namespace sudokusnap::overlay {

// In cells: about the size of a newspaper's own digits.
inline constexpr float kDigitHeight = 0.54F;

// Where a cell's large symbol goes, in cells from its centre.
struct DigitPlace {
  cv::Point2f offset;
  float height = kDigitHeight;
};

// Among cages it is smaller, and moved away from the sums.
DigitPlace digit_place(const Verdict& verdict);

enum class Tone { right, doubtful, wrong };  // Green, amber and red.

class Marks {
 public:
  Marks(Canvas canvas, DigitPlace place);

  // A full-size symbol. Notes in the cell are faded first.
  void write(Cell cell, std::string_view text, Tone tone);
  // A frame and a tint that leave the cell's content readable.
  void highlight(Cell cell, Tone tone);
  void strike_out(Cell cell);
  // A small symbol on a disc, in the cell's top right corner.
  void label(Cell cell, std::string_view text, Tone tone);
  // A line around the whole grid.
  void border(Tone tone);
  // A tick on the grid's top right corner.
  void tick();

 private:
  [[nodiscard]] bool is_dark(Cell cell) const;
  [[nodiscard]] Colour ink(Cell cell, Tone tone) const;
  [[nodiscard]] bool spares_corners() const { return place_.height < kDigitHeight; }
  void badge(cv::Point2f centre, Tone tone);

  Canvas canvas_;
  DigitPlace place_;
  std::vector<Background> backgrounds_;
  bool mostly_dark_;
};

}  // namespace sudokusnap::overlay
