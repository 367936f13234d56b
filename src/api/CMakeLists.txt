# The program links this. It passes on only the headers in include/, so the program can reach nothing below.
find_package(TBB REQUIRED)
sudokusnap_library(api
  SOURCES answer.cpp book.cpp frames.cpp input.cpp options.cpp output.cpp reader.cpp result.cpp workers.cpp
  PUBLIC files
  PRIVATE booklet generator pipeline fmt::fmt opencv::imgproc TBB::tbb Threads::Threads)
target_include_directories(sudokusnap_api PUBLIC ${PROJECT_SOURCE_DIR}/include)

# The installed library: the same code in one shared object.
add_library(sudokusnap_shared SHARED $<TARGET_OBJECTS:sudokusnap_api>)
target_include_directories(sudokusnap_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(sudokusnap_shared PUBLIC cxx_std_17)
sudokusnap_link(sudokusnap_shared PRIVATE api)
target_link_options(sudokusnap_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(sudokusnap_shared PROPERTIES
  OUTPUT_NAME sudokusnap EXPORT_NAME sudokusnap
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
