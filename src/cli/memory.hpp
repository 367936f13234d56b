// How the process takes its memory.
#pragma once

namespace sudokusnap {

// As many of the workers as fit under `ulimit -v`, and at least one.
int jobs_within_memory(int wanted);

// For a run over one picture, a sixth of whose time would go in touching small pages for the first time. All
// threads then share one heap, which would slow a batch.
void put_heap_in_huge_pages();

}  // namespace sudokusnap
