sudokusnap_library(puzzle_text SOURCES boards.cpp cells.cpp line.cpp puzzle_text.cpp PUBLIC board text)
