sudokusnap_test(board SOURCES grid_test.cpp rules_test.cpp LIBRARIES board)
