sudokusnap_library(locate SOURCES fitting.cpp lattice.cpp locate.cpp mesh.cpp windows.cpp
                   PUBLIC sudokusnap_board sudokusnap_network sudokusnap_preprocess)
sudokusnap_embed(sudokusnap_locate finder ${PROJECT_SOURCE_DIR}/models/finder.onnx)
