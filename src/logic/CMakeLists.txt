sudokusnap_library(logic
  SOURCES locked.cpp logic.cpp names.cpp page.cpp pencilmarks.cpp refutation.cpp singles.cpp subsets.cpp
          supposition.cpp trial.cpp wings.cpp wording.cpp
  PUBLIC sudokusnap_board
  PRIVATE sudokusnap_solver sudokusnap_support)

foreach(kind html css js)
  sudokusnap_embed(sudokusnap_logic steps_${kind} ${CMAKE_CURRENT_SOURCE_DIR}/page/steps.${kind})
endforeach()
