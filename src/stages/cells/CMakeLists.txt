sudokusnap_library(cells SOURCES cells.cpp glyph.cpp sum.cpp PUBLIC warp PRIVATE base opencv::imgproc)
sudokusnap_load_at_run_time(cells leptonica leptonica/allheaders.h)
