// Follows an explanation as a sceptical reader would, sharing no code with the explainer.
#pragma once

#include <string>

#include "explain/explain.hpp"

namespace sudokusnap {

// Empty when every step is right, changes the board and names its cells, every placement is a single, nothing
// harder is used while a single is left, every sentence of a trial follows from those before it, and the
// board ends full. Otherwise, the first fault.
std::string first_fault(const Explanation& explanation);

}  // namespace sudokusnap
