pkg_check_modules(TESSERACT_5 REQUIRED tesseract>=5)
sudokusnap_library(ocr SOURCES network_reader.cpp tesseract_engine.cpp tesseract_reader.cpp
                   PUBLIC sudokusnap_cells)
sudokusnap_load_at_run_time(sudokusnap_ocr tesseract tesseract/capi.h)
sudokusnap_embed(sudokusnap_ocr quick_reader ${PROJECT_SOURCE_DIR}/models/quick-reader.onnx)
sudokusnap_embed(sudokusnap_ocr careful_reader ${PROJECT_SOURCE_DIR}/models/careful-reader.onnx)
sudokusnap_embed(sudokusnap_ocr tesseract_digits ${PROJECT_SOURCE_DIR}/models/digits.traineddata)
