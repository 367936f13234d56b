sudokusnap_test(cli SOURCES parts_test.cpp LIBRARIES cli)

# These run the binary as its users do. They need only Python's standard library.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB drivers CONFIGURE_DEPENDS *_test.py)
foreach(driver IN LISTS drivers)
  cmake_path(GET driver STEM name)
  string(REPLACE _test "" name ${name})
  add_test(NAME cli_${name} COMMAND Python3::Interpreter -B ${driver} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(cli_${name} PROPERTIES
    ENVIRONMENT "SUDOKUSNAP=$<TARGET_FILE:sudokusnap>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/helpers")
endforeach()
