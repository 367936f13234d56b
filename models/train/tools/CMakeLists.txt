add_executable(cut_glyphs EXCLUDE_FROM_ALL cut_glyphs.cpp)
sudokusnap_link(cut_glyphs PRIVATE cells)
set_target_properties(cut_glyphs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
sudokusnap_warnings(cut_glyphs)
