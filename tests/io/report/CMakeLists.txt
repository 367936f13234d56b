sudokusnap_test(report SOURCES report_test.cpp LIBRARIES sudokusnap_report)
