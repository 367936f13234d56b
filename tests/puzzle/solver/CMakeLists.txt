sudokusnap_test(solver SOURCES solver_test.cpp general_test.cpp LIBRARIES solver base)
