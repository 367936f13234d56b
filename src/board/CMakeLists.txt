sudokusnap_library(board SOURCES board.cpp)
