// Writes a PDF in memory, through libharu. Lengths are in points, from a page's top left.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace sudokusnap {

inline constexpr float kA4Width = 595;
inline constexpr float kA4Height = 842;

// Everything here throws Failure.
class PdfWriter {
 public:
  enum class Anchor { left, middle, right };

  PdfWriter();
  ~PdfWriter();

  [[nodiscard]] int page_count() const;

  // A page of the picture's own shape, as large as fits on A4 either way round.
  void add_picture_page(std::string_view jpeg);

  // An A4 page, on which the calls below draw. Grey levels run from 0 for black to 1.
  void add_page();
  void fill(float left, float top, float width, float height, float grey);
  // ASCII, in Helvetica.
  void write(const std::string& text, float x, float baseline, float size, Anchor anchor);

  std::string bytes();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sudokusnap
