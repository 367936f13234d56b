# Only Tesseract's header is needed here; the library is loaded at run time.
pkg_check_modules(TESSERACT REQUIRED tesseract>=5)
sudokusnap_library(ocr SOURCES network_reader.cpp tesseract_engine.cpp tesseract_reader.cpp
                   PUBLIC sudokusnap_cells PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(sudokusnap_ocr SYSTEM PRIVATE ${TESSERACT_INCLUDE_DIRS})
sudokusnap_embed(sudokusnap_ocr quick_reader ${PROJECT_SOURCE_DIR}/models/quick-reader.onnx)
sudokusnap_embed(sudokusnap_ocr careful_reader ${PROJECT_SOURCE_DIR}/models/careful-reader.onnx)
sudokusnap_embed(sudokusnap_ocr tesseract_digits ${PROJECT_SOURCE_DIR}/models/digits.traineddata)
