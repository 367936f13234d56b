sudokusnap_test(generator SOURCES generator_test.cpp LIBRARIES generator solver base)
