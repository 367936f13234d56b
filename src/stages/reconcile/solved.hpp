// The solved puzzle that a reading stands for, under one set of rules.
#pragma once

#include <optional>
#include <vector>

#include "reconcile/evidence.hpp"
#include "reconcile/reconcile.hpp"

namespace sudokusnap {

// A cell that is less certain than this is worth a second look.
inline constexpr float kDoubtfulCell = 0.9F;

using Interpretations = std::vector<Interpretation>;

// Each cell as the reader alone has it.
Interpretations first_reading(const Reading& reading);

bool has_hidden_cell(const Reading& reading, const Rules& rules);
// A photo or scan in which the reader took no digit for an entry.
bool is_untouched_paper(const Reading& reading);

Verdict judge_cells(const Interpretations& cells, const Rules& rules, ReconcileOptions options);

// Nothing unless one solution is far likelier than any other, and asks little of the reading.
std::optional<Verdict> find_solved(const Reading& reading, const Rules& rules,
                                   const ReconcileOptions& options);

}  // namespace sudokusnap
