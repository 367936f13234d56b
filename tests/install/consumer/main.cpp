#include <iostream>
#include <sudokusnap/sudokusnap.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const sudokusnap::Answer answer = sudokusnap::solve_file(argv[1]);
  const bool solved = answer.status == "solved";
  std::cout << (solved ? answer.solution : answer.message) << '\n';
  return solved ? 0 : 1;
}
