// Some decoders print their complaints about a damaged file, and have no switch for that but a global one.
#pragma once

#include <fcntl.h>

#include <future>

#include "files/descriptor.hpp"

namespace sudokusnap::image {

// Runs `work` on a thread with open files of its own, in which standard error leads nowhere. Other threads
// keep theirs. Before Linux 5.9 nothing is silenced.
template <typename Work>
auto silently(Work work) {
  const auto without_standard_error = [&] {
    if (::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_UNSHARE) == 0) {
      const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
      ::dup2(nowhere.number(), STDERR_FILENO);
    }
    return work();
  };
  return std::async(std::launch::async, without_standard_error).get();
}

}  // namespace sudokusnap::image
