sudokusnap_test(logic SOURCES logic_test.cpp step_checker.cpp LIBRARIES sudokusnap_generator sudokusnap_solver)
add_subdirectory(../browser browser)
# The checker follows a quarter of a million steps.
set_source_files_properties(step_checker.cpp PROPERTIES COMPILE_OPTIONS -O2)
