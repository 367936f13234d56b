// Any bytes as a stream of frames. Only a Failure may come out, and the frames are pieces of the stream.
#include <cstdint>
#include <cstdlib>

#include "api/frames.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sudokusnap;
  const std::string stream(data, data + size);
  try {
    const ByteSource source = bytes_in_memory(stream);
    for (int number = 1; const std::optional<std::string> frame = read_frame(source, number); ++number) {
      if (stream.find(*frame) == std::string::npos) std::abort();
    }
  } catch (const Failure&) {
  }
  return 0;
}
