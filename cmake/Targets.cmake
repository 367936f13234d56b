# How libraries, tests and built-in files are declared.

function(sudokusnap_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                         $<$<BOOL:${SUDOKUSNAP_WERROR}>:-Werror>)
endfunction()

# sudokusnap_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) defines sudokusnap_NAME.
function(sudokusnap_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(sudokusnap_${name} STATIC ${arg_SOURCES})
  target_include_directories(sudokusnap_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(sudokusnap_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  sudokusnap_warnings(sudokusnap_${name})
endfunction()

# sudokusnap_test(NAME SOURCES ... LIBRARIES ...) defines NAME_test and registers it with CTest.
function(sudokusnap_test name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_test ${arg_SOURCES})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} GTest::gtest_main)
  # Optimising test bodies doubles their build time and gains nothing.
  target_compile_options(${name}_test PRIVATE -O0)
  sudokusnap_warnings(${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# sudokusnap_embed(TARGET NAME FILE) builds FILE into TARGET, where
# `namespace sudokusnap::embedded { std::string_view NAME(); }` declares its bytes.
function(sudokusnap_embed target name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  file(SHA256 ${file} digest)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
endfunction()

# sudokusnap_load_at_run_time(TARGET NAME HEADER) lets TARGET include HEADER and dlopen libNAME, whose
# versioned file name it gets as the macro SUDOKUSNAP_LIBRARY_<NAME in capitals>. The package depends on it.
function(sudokusnap_load_at_run_time target name header)
  string(TOUPPER ${name} upper)
  find_path(${upper}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${upper}_LIBRARY ${name} REQUIRED)
  file(REAL_PATH ${${upper}_LIBRARY} file)
  string(REGEX MATCH "lib[^/]*\\.so(\\.[0-9]+)?" versioned_name ${file})
  target_include_directories(${target} SYSTEM PRIVATE ${${upper}_INCLUDE_DIR})
  target_compile_definitions(${target} PRIVATE SUDOKUSNAP_LIBRARY_${upper}="${versioned_name}")
  target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
  set_property(GLOBAL APPEND PROPERTY SUDOKUSNAP_RUN_TIME_LIBRARIES ${file})
endfunction()
