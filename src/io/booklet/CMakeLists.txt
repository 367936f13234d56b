sudokusnap_library(booklet SOURCES pdf_writer.cpp sheets.cpp PUBLIC base board)
sudokusnap_load_at_run_time(booklet hpdf hpdf.h)
