sudokusnap_library(helpers)
