sudokusnap_library(locate SOURCES mesh.cpp PUBLIC sudokusnap_board opencv::imgproc)
