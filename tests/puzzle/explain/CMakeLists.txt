sudokusnap_test(explain SOURCES explain_test.cpp puzzle_lists.cpp step_checker.cpp LIBRARIES base generator solver)
# The checker follows a quarter of a million steps.
set_source_files_properties(step_checker.cpp PROPERTIES COMPILE_OPTIONS -O2)
