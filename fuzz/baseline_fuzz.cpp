// Any bytes as a baseline. Only a Failure may come out, and a key that is missing can be taken.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "check/check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sudokusnap;
  try {
    Baseline baseline(bytes_in_memory(std::string(data, data + size)));
    for (const std::string& key : baseline.missing()) {
      if (!baseline.take(key).has_value()) std::abort();
    }
  } catch (const Failure&) {
  }
  return 0;
}
