sudokusnap_test(check SOURCES compare_test.cpp stored_formats_test.cpp LIBRARIES check)
