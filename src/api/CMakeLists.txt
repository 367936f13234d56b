# The installed library: every stage in one shared object, behind one small header.
add_library(sudokusnap_api SHARED api.cpp)
target_include_directories(sudokusnap_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(sudokusnap_api PUBLIC cxx_std_17)
target_link_libraries(sudokusnap_api PRIVATE sudokusnap_pipeline)
target_link_options(sudokusnap_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(sudokusnap_api PROPERTIES
  OUTPUT_NAME sudokusnap EXPORT_NAME sudokusnap
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
sudokusnap_warnings(sudokusnap_api)
