sudokusnap_library(reconcile SOURCES correction.cpp entries.cpp evidence.cpp judge.cpp layouts.cpp looks.cpp reconcile.cpp
                   regions.cpp search.cpp solved.cpp
                   PUBLIC reading solver PRIVATE base)
