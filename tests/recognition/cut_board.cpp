// Writes what the readers would see of a picture as raw bytes: the board, then each cell's isolated digit.
// The picture is named by the argument, and the mesh's 100 points come on standard input.

#include <iostream>

#include "cells/cells.hpp"
#include "image/image.hpp"

int main(int argc, char** argv) try {
  using namespace sudokusnap;
  if (argc != 2) return 2;
  Mesh mesh;
  for (cv::Point2f& crossing : mesh.crossings) std::cin >> crossing.x >> crossing.y;
  const auto write = [](const cv::Mat& pixels) {
    std::cout.write(pixels.ptr<char>(), pixels.dataend - pixels.data);
  };
  const cv::Mat board = straighten(open_document(argv[1])->page(1)->pixels(INT_MAX), mesh);
  write(board);
  for (Cell cell = 0; cell < kCells; ++cell) write(isolate_digit(board, cell));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
