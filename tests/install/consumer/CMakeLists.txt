# A project of its own, which knows sudokusnap only as installed.
cmake_minimum_required(VERSION 3.16)
project(consumer CXX)

find_package(sudokusnap 1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE sudokusnap::sudokusnap)
add_executable(reader reader.cpp)
target_link_libraries(reader PRIVATE sudokusnap::sudokusnap)
