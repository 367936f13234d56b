// Files and the program, for comparing the library with.
#pragma once

#include <cstdio>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>

namespace sudokusnap {

inline std::string contents_of(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

// What a shell command prints. In it, `sudokusnap` is the program under test.
inline std::string output_of(const std::string& command) {
  const std::string script = "sudokusnap() { '" SUDOKUSNAP_PROGRAM "' \"$@\" 2>/dev/null; }; " + command;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe(popen(script.c_str(), "r"), pclose);
  std::string output;
  for (int byte = 0; (byte = std::fgetc(pipe.get())) != EOF;) output += static_cast<char>(byte);
  return output;
}

}  // namespace sudokusnap
