find_package(nlohmann_json REQUIRED)
sudokusnap_library(report SOURCES fpuzzles_link.cpp json.cpp record.cpp steps.cpp steps_page.cpp table.cpp text.cpp
                   PUBLIC base board explain PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
foreach(kind html css js)
  sudokusnap_embed(report steps_${kind} ${CMAKE_CURRENT_SOURCE_DIR}/page/steps.${kind})
endforeach()
