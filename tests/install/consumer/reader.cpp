#include <iostream>
#include <sudokusnap/reader.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  sudokusnap::Reader reader(sudokusnap::Options().unfinished(true));
  for (const sudokusnap::Result& result : reader.read(sudokusnap::Input::file(argv[1]))) {
    std::cout << (result.status() == "solved" ? result.solution() : result.message()) << '\n';
  }
  return 0;
}
