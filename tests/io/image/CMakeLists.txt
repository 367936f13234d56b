find_package(JPEG REQUIRED)

sudokusnap_test(image SOURCES formats_test.cpp hardening_test.cpp jpeg_scaled_test.cpp pdf_test.cpp samples.cpp
                LIBRARIES board image opencv::imgproc JPEG::JPEG Threads::Threads)
