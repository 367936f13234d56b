# Run by CPack. dpkg-shlibdeps sees only what is linked, so this adds the owners of what is loaded at run time.

foreach(library IN LISTS CPACK_SUDOKUSNAP_RUN_TIME_LIBRARIES)
  file(REAL_PATH ${library} file)
  # By name alone, because dpkg may know a file of /usr/lib as being in /lib.
  cmake_path(GET file FILENAME name)
  execute_process(COMMAND dpkg-query --search *lib/*${name} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package ${owner})
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${package}")
endforeach()
