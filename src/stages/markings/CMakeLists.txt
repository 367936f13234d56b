sudokusnap_library(markings SOURCES markings.cpp unexplained.cpp PUBLIC cells reading PRIVATE opencv::imgproc)
