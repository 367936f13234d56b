sudokusnap_test(pipeline SOURCES pipeline_test.cpp LIBRARIES cells ocr pipeline opencv::imgproc)
