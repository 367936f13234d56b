sudokusnap_test(inference SOURCES inference_test.cpp LIBRARIES inference opencv::dnn)
