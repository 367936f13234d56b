// Decides which marks a verdict gets.
#include "overlay/overlay.hpp"

#include <stdexcept>

#include "overlay/marks.hpp"

namespace sudokusnap {
namespace {

using overlay::Marks;
using overlay::Tone;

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

}  // namespace

void draw_verdict(cv::Mat& picture, const Mesh& mesh, const Verdict& verdict, Reveal reveal) {
  if (picture.empty() || picture.type() != CV_8UC3)
    throw std::invalid_argument("an overlay needs 8-bit BGR pixels");
  Marks marks({picture, mesh}, overlay::digit_place(verdict));
  if (verdict.solution) {
    mark_solved(marks, verdict, *verdict.solution, reveal);
  } else {
    mark_unsolved(marks, verdict);
  }
}

}  // namespace sudokusnap
