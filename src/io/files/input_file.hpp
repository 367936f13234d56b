// The one way in which anything is read: a file, a pipe, or bytes that are in memory already.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/failure.hpp"
#include "files/descriptor.hpp"

namespace sudokusnap {

// Stores up to `size` bytes and says how many; 0 is the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

// Everything here throws Failure. Read it once, through either read_all() or bytes().
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);
  // As an argument names it, where "-" is standard input.
  static InputFile named(const std::string& name);
  static InputFile in_memory(std::string bytes);

  // Whether it is a file with a name and a size, and so never keeps its reader waiting.
  [[nodiscard]] bool is_regular() const { return is_regular_; }

  // Enough of its beginning to tell its kind, without using it up.
  std::string_view head();
  // Up to 512 MiB.
  std::string read_all();
  // Valid while this object lives. `before_waiting` is called when a pipe has run dry.
  ByteSource bytes(std::function<void()> before_waiting = {});
  // How much of a file has been read, from 0 to 1.
  [[nodiscard]] double share_read() const;

 private:
  explicit InputFile(Descriptor descriptor);
  std::size_t read_some(char* buffer, std::size_t size);

  Descriptor descriptor_;
  bool is_regular_ = false;
  std::int64_t size_ = 0;
  std::int64_t bytes_read_ = 0;
  bool ended_ = false;  // A terminal can be read on past its end.
  std::string head_;
};

ByteSource bytes_in_memory(std::string bytes);

// "not_found" or "unreadable", from an error's number.
Failure open_failure(int error);

// The same for every name of one file.
using FileIdentity = std::pair<dev_t, ino_t>;
std::optional<FileIdentity> identity_of(const std::filesystem::path& path);

}  // namespace sudokusnap
