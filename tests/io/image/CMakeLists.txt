find_package(JPEG REQUIRED)

sudokusnap_test(image SOURCES formats_test.cpp hardening_test.cpp jpeg_reduced_test.cpp pdf_test.cpp samples.cpp
                LIBRARIES sudokusnap_image opencv::imgproc JPEG::JPEG Threads::Threads)
