#include "cli/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace sudokusnap {

// Every thread's stack and heap count in full, used or not.
int jobs_within_memory(int wanted) {
  // Bytes of addresses: the libraries, and one worker with its models and a phone photo.
  constexpr rlim_t kForProgram = rlim_t{300} << 20;
  constexpr rlim_t kForWorker = rlim_t{250} << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return wanted;
  mallopt(M_ARENA_MAX, 1);
  const rlim_t fitting = (limit.rlim_cur - std::min(limit.rlim_cur, kForProgram)) / kForWorker;
  return static_cast<int>(std::clamp<rlim_t>(fitting, 1, wanted));
}

void put_heap_in_huge_pages() {
  constexpr int kHeapBytes = 32 << 20;  // What reading a phone photo takes.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, kHeapBytes / 4);
  mallopt(M_TOP_PAD, kHeapBytes);
  char* const old_end = static_cast<char*>(sbrk(0));
  // The heap grows by its padding as soon as it is asked for more than it has.
  void* volatile block = std::malloc(kHeapBytes / 8);
  std::free(block);
  madvise(old_end, static_cast<char*>(sbrk(0)) - old_end, MADV_HUGEPAGE);
}

}  // namespace sudokusnap
