sudokusnap_library(report SOURCES json.cpp record.cpp steps.cpp table.cpp text.cpp
                   PUBLIC sudokusnap_support sudokusnap_board sudokusnap_logic PRIVATE fmt::fmt)
