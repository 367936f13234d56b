sudokusnap_library(explain
  SOURCES explain.cpp forcing_net.cpp locked.cpp names.cpp pencilmarks.cpp refutation.cpp singles.cpp subsets.cpp
          trial.cpp wings.cpp wording.cpp
  PUBLIC board
  PRIVATE base solver fmt::fmt)
