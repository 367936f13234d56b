sudokusnap_test(neural SOURCES neural_test.cpp LIBRARIES sudokusnap_neural)
