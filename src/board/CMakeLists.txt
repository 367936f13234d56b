sudokusnap_library(board
  SOURCES board.cpp csv.cpp puzzle_text.cpp puzzle_text_boards.cpp puzzle_text_cells.cpp
          puzzle_text_line.cpp text_bytes.cpp text_lines.cpp)
