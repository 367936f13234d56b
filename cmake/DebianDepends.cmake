# Run by CPack. dpkg-shlibdeps sees only what is linked, so this adds the owners of what is loaded at run time.

foreach(library IN LISTS CPACK_SUDOKUSNAP_RUN_TIME_LIBRARIES)
  file(REAL_PATH ${library} file)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package ${owner})
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${package}")
endforeach()
