// Writes the board that the readers would see of a picture, as raw bytes.
// The picture is named by the argument, and the mesh's 100 points come on standard input.

#include <iostream>

#include "image/image.hpp"
#include "warp/warp.hpp"

int main(int argc, char** argv) try {
  using namespace sudokusnap;
  if (argc != 2) return 2;
  Mesh mesh(9);
  for (cv::Point2f& crossing : mesh.crossings) std::cin >> crossing.x >> crossing.y;
  InputFile file(argv[1]);
  const cv::Mat board = straighten(open_document(file)->page(1)->pixels(INT_MAX), mesh, 32).pixels;
  std::cout.write(board.ptr<char>(), board.dataend - board.data);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
