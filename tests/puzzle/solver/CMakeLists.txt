sudokusnap_test(solver SOURCES solver_test.cpp LIBRARIES solver)
