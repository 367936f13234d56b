sudokusnap_test(report SOURCES report_test.cpp LIBRARIES report)
