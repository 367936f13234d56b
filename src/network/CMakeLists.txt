sudokusnap_library(network SOURCES network.cpp PUBLIC opencv::core PRIVATE sudokusnap_board opencv::dnn)
