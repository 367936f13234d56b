sudokusnap_library(board SOURCES grid.cpp rules.cpp variant.cpp verdict.cpp PRIVATE base fmt::fmt)
