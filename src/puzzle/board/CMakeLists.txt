set(kinds arrow cage chain combinations disjoint palindrome parity quad renban sandwich)
list(TRANSFORM kinds REPLACE ".+" "constraints/\\0.cpp")
sudokusnap_library(board SOURCES constraint.cpp constraint_text.cpp grid.cpp rules.cpp variant.cpp verdict.cpp ${kinds}
                   PUBLIC base PRIVATE fmt::fmt)
