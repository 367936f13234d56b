sudokusnap_test(overlay SOURCES overlay_test.cpp LIBRARIES overlay opencv::imgproc)
