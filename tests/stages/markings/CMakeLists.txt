sudokusnap_test(markings SOURCES markings_test.cpp LIBRARIES markings image opencv::imgproc)
