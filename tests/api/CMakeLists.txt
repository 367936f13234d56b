sudokusnap_test(api SOURCES api_test.cpp LIBRARIES api Threads::Threads)
