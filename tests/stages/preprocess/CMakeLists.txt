sudokusnap_test(preprocess SOURCES preprocess_test.cpp LIBRARIES preprocess)
