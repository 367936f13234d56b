# The installed library: the pipeline in one shared object, behind the headers in include/.
add_library(sudokusnap_api SHARED answer.cpp input.cpp options.cpp reader.cpp result.cpp)
target_include_directories(sudokusnap_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(sudokusnap_api PUBLIC cxx_std_17)
sudokusnap_link(sudokusnap_api PRIVATE pipeline opencv::imgproc)
target_link_options(sudokusnap_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(sudokusnap_api PROPERTIES
  OUTPUT_NAME sudokusnap EXPORT_NAME sudokusnap
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
sudokusnap_warnings(sudokusnap_api)
