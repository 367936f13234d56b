sudokusnap_library(mesh SOURCES mesh.cpp PUBLIC opencv::core PRIVATE opencv::imgproc)
