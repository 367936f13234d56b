sudokusnap_library(warp SOURCES warp.cpp PUBLIC mesh PRIVATE preprocess opencv::imgproc)
