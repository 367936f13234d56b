sudokusnap_library(preprocess SOURCES preprocess.cpp PUBLIC opencv::core PRIVATE opencv::imgproc)
