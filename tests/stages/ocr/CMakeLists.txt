sudokusnap_test(ocr SOURCES ocr_test.cpp LIBRARIES ocr image opencv::imgproc)
