sudokusnap_library(cells SOURCES cells.cpp PUBLIC sudokusnap_locate)
