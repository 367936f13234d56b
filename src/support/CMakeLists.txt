sudokusnap_library(support SOURCES escape.cpp PRIVATE fmt::fmt)
