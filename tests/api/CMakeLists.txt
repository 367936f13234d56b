sudokusnap_test(api SOURCES api_test.cpp LIBRARIES sudokusnap_api Threads::Threads)
