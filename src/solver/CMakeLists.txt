sudokusnap_library(solver SOURCES solver.cpp mrv.cpp PUBLIC sudokusnap_board)
