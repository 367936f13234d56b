sudokusnap_test(crossings SOURCES crossings_test.cpp LIBRARIES board crossings image preprocess)
