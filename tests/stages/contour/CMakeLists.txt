sudokusnap_test(contour SOURCES contour_test.cpp LIBRARIES contour opencv::imgproc)
