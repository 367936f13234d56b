sudokusnap_test(board SOURCES board_test.cpp puzzle_text_test.cpp text_lines_test.cpp LIBRARIES sudokusnap_board)
