sudokusnap_test(text SOURCES text_test.cpp LIBRARIES text)
