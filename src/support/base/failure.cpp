#include "base/failure.hpp"

#include <new>

namespace sudokusnap {

Failure as_failure(const std::exception& error) {
  if (const auto* failure = dynamic_cast<const Failure*>(&error)) return *failure;
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
    return {"out_of_memory", "There is not enough memory. Try fewer --jobs or a smaller picture."};
  }
  return {"internal", std::string("This input could not be handled: ") + error.what()};
}

}  // namespace sudokusnap
