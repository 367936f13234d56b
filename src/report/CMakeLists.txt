find_package(fmt REQUIRED)
sudokusnap_library(report SOURCES escape.cpp json.cpp record.cpp steps.cpp table.cpp text.cpp
                   PUBLIC sudokusnap_board sudokusnap_logic PRIVATE fmt::fmt)
