sudokusnap_test(ocr SOURCES ocr_test.cpp LIBRARIES sudokusnap_ocr sudokusnap_image)
