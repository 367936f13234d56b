sudokusnap_library(crossings SOURCES crossings.cpp fitting.cpp lattice.cpp whole_grid.cpp windows.cpp
                   PUBLIC inference mesh PRIVATE opencv::imgproc)
sudokusnap_embed(crossings finder ${PROJECT_SOURCE_DIR}/models/finder.onnx)
