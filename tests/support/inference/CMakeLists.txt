sudokusnap_test(inference SOURCES inference_test.cpp LIBRARIES files inference opencv::dnn)
