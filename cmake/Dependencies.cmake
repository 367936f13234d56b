# Dependencies that several libraries share. One that a single library needs is found beside that library.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

# Debian ships OpenCV's CMake package only with all of its modules, which is hundreds of packages more.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(module core imgproc dnn)
  find_library(OPENCV_${module}_LIBRARY opencv_${module} REQUIRED)
  add_library(opencv::${module} UNKNOWN IMPORTED)
  set_target_properties(opencv::${module} PROPERTIES
    IMPORTED_LOCATION ${OPENCV_${module}_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${OPENCV_INCLUDE_DIR})
endforeach()
target_link_libraries(opencv::imgproc INTERFACE opencv::core)
target_link_libraries(opencv::dnn INTERFACE opencv::imgproc)

# ICU's UTF-8 macros need no library. Its converters are loaded when a text needs them.
find_path(ICU_INCLUDE_DIR unicode/utf8.h REQUIRED)
add_library(icu::headers INTERFACE IMPORTED)
set_target_properties(icu::headers PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${ICU_INCLUDE_DIR})
