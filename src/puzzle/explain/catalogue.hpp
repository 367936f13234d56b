// What is known of each technique.
#pragma once

#include <string_view>

#include "explain/explain.hpp"

namespace sudokusnap::techniques {

struct Facts {
  std::string_view word;
  std::string_view display;
  double rating;  // Of its simplest form.
  Difficulty difficulty;
  std::string_view idea;  // What to see, without any digit.
};

const Facts& facts_of(Technique technique);

}  // namespace sudokusnap::techniques
