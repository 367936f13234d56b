// Where a text's bytes come from.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "board/text_lines.hpp"
#include "board/verdict.hpp"

namespace sudokusnap {
namespace {

[[noreturn]] void throw_unreadable() {
  throw Failure("unreadable", "cannot read the file: " + std::generic_category().message(errno));
}

// Unlike a stream, read() gives what a pipe holds without waiting for the buffer to fill.
std::size_t read_some(int descriptor, char* buffer, std::size_t size) {
  while (true) {
    const ssize_t count = ::read(descriptor, buffer, size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw_unreadable();
  }
}

struct OpenFile {
  explicit OpenFile(const std::filesystem::path& path)
      : descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor < 0) throw_unreadable();
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { ::close(descriptor); }

  int descriptor;
};

}  // namespace

ByteSource bytes_in_memory(std::string bytes) {
  return [bytes = std::move(bytes), taken = std::size_t{0}](char* buffer, std::size_t size) mutable {
    const std::size_t count = bytes.copy(buffer, size, taken);
    taken += count;
    return count;
  };
}

ByteSource bytes_in_file(const std::filesystem::path& path) {
  return [file = std::make_shared<OpenFile>(path)](char* buffer, std::size_t size) {
    return read_some(file->descriptor, buffer, size);
  };
}

ByteSource bytes_from_descriptor(int descriptor, std::string head) {
  return [descriptor, from_head = bytes_in_memory(std::move(head))](char* buffer, std::size_t size) {
    const std::size_t count = from_head(buffer, size);
    return count > 0 ? count : read_some(descriptor, buffer, size);
  };
}

}  // namespace sudokusnap
