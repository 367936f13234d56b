sudokusnap_test(pipeline SOURCES pipeline_test.cpp LIBRARIES cells markings ocr pipeline opencv::imgproc)
