sudokusnap_test(overlay SOURCES overlay_test.cpp LIBRARIES sudokusnap_overlay opencv::imgproc)
