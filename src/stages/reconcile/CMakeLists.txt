sudokusnap_library(reconcile
  SOURCES cage_search.cpp correction.cpp covers.cpp entries.cpp evidence.cpp glare.cpp groupings.cpp judge.cpp killer.cpp
          layouts.cpp looks.cpp partitions.cpp reconcile.cpp refusals.cpp regions.cpp search.cpp solved.cpp
  PUBLIC reading solver PRIVATE base)
