sudokusnap_library(preprocess SOURCES preprocess.cpp PUBLIC opencv::imgproc)
