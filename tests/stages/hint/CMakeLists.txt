sudokusnap_test(hint_picture SOURCES hint_picture_test.cpp LIBRARIES overlay solver)
