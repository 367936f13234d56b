sudokusnap_test(network SOURCES network_test.cpp LIBRARIES sudokusnap_network opencv::dnn)
