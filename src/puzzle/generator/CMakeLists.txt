sudokusnap_library(generator SOURCES generator.cpp PUBLIC explain PRIVATE solver base fmt::fmt)
