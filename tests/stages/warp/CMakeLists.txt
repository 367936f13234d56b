sudokusnap_test(warp SOURCES warp_test.cpp LIBRARIES board warp opencv::imgproc)
