// Gives the training code the program's own pictures of sums. In: for each board, a Header, a Place for each
// sum, and the board's BGR bytes. Out: the grey bytes of each sum.
#include <cstdio>
#include <vector>

#include "cells/sum.hpp"

int main() {
  using namespace sudokusnap;
  struct Header {
    int side, cell_size, sums;
  } header{};
  struct Place {
    float x, y, height, is_light;
  };
  while (std::fread(&header, sizeof header, 1, stdin) == 1) {
    std::vector<Place> places(header.sums);
    Board board{{}, header.side, header.cell_size};
    const int size = board.side * board.cell_size + 2 * board.margin();
    board.pixels.create(size, size, CV_8UC3);
    if (std::fread(places.data(), sizeof(Place), places.size(), stdin) != places.size() ||
        std::fread(board.pixels.data, 3 * board.pixels.total(), 1, stdin) != 1)
      return 1;
    for (const Place& place : places) {
      const cv::Mat sum = isolate_sum(board, {{place.x, place.y}, place.height, place.is_light > 0});
      std::fwrite(sum.data, sum.total(), 1, stdout);
    }
    std::fflush(stdout);
  }
}
