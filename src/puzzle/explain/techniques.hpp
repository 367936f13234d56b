// Each function gives the first step of its kind that changes the board. The caller fills in the step's
// technique and rating, except for a trial, whose rating depends on its length.
#pragma once

#include <optional>

#include "explain/pencilmarks.hpp"

namespace sudokusnap::techniques {

std::optional<Step> last_cell_of_house(const Pencilmarks& board);
std::optional<Step> hidden_single_in_box(const Pencilmarks& board);
std::optional<Step> hidden_single_in_line(const Pencilmarks& board);
std::optional<Step> naked_single(const Pencilmarks& board);

std::optional<Step> locked_in_box(const Pencilmarks& board);
std::optional<Step> locked_in_line(const Pencilmarks& board);

std::optional<Step> naked_subset(const Pencilmarks& board, int size);
std::optional<Step> hidden_subset(const Pencilmarks& board, int size);
std::optional<Step> fish(const Pencilmarks& board, int size);

std::optional<Step> xy_wing(const Pencilmarks& board);
std::optional<Step> xyz_wing(const Pencilmarks& board);

// `solution` only saves trying right digits; the step's argument stands without it.
std::optional<Step> trial(const Pencilmarks& board, const Grid& solution);

}  // namespace sudokusnap::techniques
