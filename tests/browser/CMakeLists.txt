add_executable(print_steps_page print_steps_page.cpp)
sudokusnap_link(print_steps_page PRIVATE report)
sudokusnap_warnings(print_steps_page)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME steps_page
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/steps_page_test.py $<TARGET_FILE:print_steps_page>)
set_tests_properties(steps_page PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
