sudokusnap_test(image SOURCES formats_test.cpp hardening_test.cpp jpeg_scaled_test.cpp pdf_test.cpp samples.cpp
                LIBRARIES image opencv::imgproc Threads::Threads)
