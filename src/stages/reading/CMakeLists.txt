sudokusnap_library(reading PUBLIC board)
