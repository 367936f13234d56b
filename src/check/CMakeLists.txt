find_package(nlohmann_json REQUIRED)
sudokusnap_library(check
  SOURCES baseline.cpp cases.cpp compare.cpp html.cpp junit.cpp labels.cpp pictures.cpp run.cpp scores.cpp text.cpp
  PUBLIC batch
  PRIVATE solver fmt::fmt nlohmann_json::nlohmann_json opencv::imgproc)
sudokusnap_embed(check check_report_style ${CMAKE_CURRENT_SOURCE_DIR}/report.css)
