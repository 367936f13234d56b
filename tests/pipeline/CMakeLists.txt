sudokusnap_test(pipeline SOURCES pipeline_test.cpp LIBRARIES pipeline)
