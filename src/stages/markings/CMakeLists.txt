sudokusnap_library(markings SOURCES layout_finder.cpp mark_odds.cpp markings.cpp
                   PUBLIC cells evidence inference PRIVATE preprocess opencv::imgproc)
sudokusnap_embed(markings layout_finder ${PROJECT_SOURCE_DIR}/models/layout.onnx)
