sudokusnap_library(files SOURCES input_file.cpp output_file.cpp PUBLIC base)
