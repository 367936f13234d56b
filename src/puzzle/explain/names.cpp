// The words for techniques, difficulties and mistakes.
#include <array>

#include "explain/explain.hpp"

namespace sudokusnap {
namespace {

struct Names {
  std::string_view word;
  std::string_view display;
};

constexpr std::array<Names, static_cast<int>(Technique::trial) + 1> kTechniques{{
    {"hidden-single", "Hidden single"},
    {"naked-single", "Naked single"},
    {"locked-candidates", "Locked candidates"},
    {"naked-pair", "Naked pair"},
    {"hidden-pair", "Hidden pair"},
    {"naked-triple", "Naked triple"},
    {"hidden-triple", "Hidden triple"},
    {"x-wing", "X-wing"},
    {"swordfish", "Swordfish"},
    {"xy-wing", "XY-wing"},
    {"xyz-wing", "XYZ-wing"},
    {"naked-quad", "Naked quad"},
    {"hidden-quad", "Hidden quad"},
    {"jellyfish", "Jellyfish"},
    {"trial", "Trial"},
}};

constexpr std::array<std::string_view, 4> kDifficulties{"easy", "medium", "hard", "expert"};

}  // namespace

std::string_view to_string(Technique technique) {
  return kTechniques[static_cast<int>(technique)].word;
}

std::string_view display_name(Technique technique) {
  return kTechniques[static_cast<int>(technique)].display;
}

std::string_view to_string(Difficulty difficulty) {
  return kDifficulties[static_cast<int>(difficulty)];
}

std::string describe(const Mistake& mistake, const Rules& rules) {
  return "The " + rules.symbol(mistake.entered) + " in " + rules.name_of(mistake.cell) +
         " is wrong: rub it out.";
}

}  // namespace sudokusnap
