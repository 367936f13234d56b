sudokusnap_library(inference SOURCES convolution.cpp network.cpp PUBLIC opencv::core PRIVATE opencv::dnn)
# Its inner loop is fused multiply-adds, which only full unrolling keeps in registers.
set_source_files_properties(convolution.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffp-contract=fast")
