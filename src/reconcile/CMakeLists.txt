sudokusnap_library(reconcile SOURCES evidence.cpp judge.cpp reconcile.cpp search.cpp PUBLIC sudokusnap_solver)
