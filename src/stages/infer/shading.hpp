// What the colours of a grid's cells say of its rules.
#pragma once

#include <vector>

#include "board/rules.hpp"
#include "evidence/evidence.hpp"

namespace sudokusnap {

// Levels. Compression alone moves a ground by less.
inline constexpr float kLeastShade = 3;

// For each cell, whether it lies in a diagonal or a window of these rules.
std::vector<bool> cells_in_extra_houses(const Rules& rules);

// The rest need the evidence to have markings.

// The share of a pattern's outline at which the ground changes in one and the same way.
float shade_shown(const Evidence& evidence, const std::vector<bool>& pattern);

// The share of neighbours that differ in colour although these rules give them no cause to.
float shade_left_over(const Evidence& evidence, const Rules& rules);

// The network sees that some cells are shaded better than which ones, so their grounds say that. It leaves
// the sites alone unless the grounds fall into two tones.
void measure_shading(std::vector<MarkSite>& sites, const Evidence& evidence);

}  // namespace sudokusnap
