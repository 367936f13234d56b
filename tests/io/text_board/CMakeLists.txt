sudokusnap_test(text_board SOURCES text_board_test.cpp LIBRARIES report)
