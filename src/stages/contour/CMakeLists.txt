sudokusnap_library(contour SOURCES contour.cpp line_count.cpp outlines.cpp typed_board.cpp
                   PUBLIC mesh PRIVATE opencv::imgproc)
