sudokusnap_test(cells SOURCES cells_test.cpp LIBRARIES cells opencv::imgproc)
