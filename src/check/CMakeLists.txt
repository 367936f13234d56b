find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
sudokusnap_library(check
  SOURCES baseline.cpp cases.cpp compare.cpp html.cpp junit.cpp labels.cpp scores.cpp text.cpp
  PUBLIC sudokusnap_report
  PRIVATE sudokusnap_solver fmt::fmt nlohmann_json::nlohmann_json)
sudokusnap_embed(sudokusnap_check check_report_style ${CMAKE_CURRENT_SOURCE_DIR}/report.css)
