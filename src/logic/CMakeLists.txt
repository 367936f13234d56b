sudokusnap_library(logic
  SOURCES locked.cpp logic.cpp names.cpp pencilmarks.cpp refutation.cpp singles.cpp subsets.cpp
          supposition.cpp trial.cpp wings.cpp wording.cpp
  PUBLIC sudokusnap_board
  PRIVATE sudokusnap_solver)
