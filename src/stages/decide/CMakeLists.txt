sudokusnap_library(decide SOURCES correction.cpp decide.cpp entries.cpp hand.cpp judge.cpp notes.cpp
                   refusals.cpp tally.cpp
                   PUBLIC infer PRIVATE base)
