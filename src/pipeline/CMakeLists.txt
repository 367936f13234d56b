sudokusnap_library(pipeline SOURCES examiner.cpp pipeline.cpp selection.cpp
                   PUBLIC sudokusnap_image sudokusnap_locate
                   PRIVATE sudokusnap_neural sudokusnap_ocr sudokusnap_reconcile)
