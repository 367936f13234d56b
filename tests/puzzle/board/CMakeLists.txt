sudokusnap_test(board SOURCES board_test.cpp LIBRARIES board)
