find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)

sudokusnap_library(cli
  SOURCES arguments.cpp batch.cpp check_cases.cpp check_command.cpp explain_command.cpp generate_command.cpp input_file.cpp inputs.cpp log.cpp
          options.cpp output.cpp overlays.cpp printer.cpp progress.cpp records.cpp signals.cpp solve_command.cpp
          walk.cpp workers.cpp
  PUBLIC sudokusnap_pipeline sudokusnap_report Threads::Threads
  PRIVATE sudokusnap_check sudokusnap_generator sudokusnap_image sudokusnap_overlay CLI11::CLI11 fmt::fmt spdlog::spdlog)
# Parsing arguments is slow to optimise and quick to run.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O1
                            COMPILE_DEFINITIONS SUDOKUSNAP_VERSION="${PROJECT_VERSION}")

add_executable(sudokusnap main.cpp)
target_link_libraries(sudokusnap PRIVATE sudokusnap_cli)
set_target_properties(sudokusnap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
sudokusnap_warnings(sudokusnap)
