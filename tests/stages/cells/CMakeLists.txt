sudokusnap_test(cells SOURCES cells_test.cpp LIBRARIES board cells image)
