sudokusnap_test(image SOURCES formats_test.cpp hardening_test.cpp pdf_test.cpp samples.cpp
                LIBRARIES sudokusnap_image Threads::Threads)
