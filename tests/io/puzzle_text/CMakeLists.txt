sudokusnap_test(puzzle_text SOURCES programs_test.cpp puzzle_text_test.cpp rules_test.cpp LIBRARIES puzzle_text)
