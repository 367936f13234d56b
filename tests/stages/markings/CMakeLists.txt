sudokusnap_test(markings SOURCES mark_odds_test.cpp markings_test.cpp LIBRARIES markings image opencv::imgproc)
