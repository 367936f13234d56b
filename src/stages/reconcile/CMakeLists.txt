sudokusnap_library(reconcile SOURCES correction.cpp evidence.cpp judge.cpp reconcile.cpp search.cpp
                   PUBLIC reading solver PRIVATE base)
