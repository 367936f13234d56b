#include "files/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace sudokusnap {
namespace {

// A PDF's signature may stand anywhere in this many bytes.
constexpr std::size_t kHeadBytes = 1024;
// More than any other format's signature, and less than any puzzle.
constexpr std::size_t kSignatureBytes = 32;
constexpr std::size_t kMostBytes = std::size_t{512} << 20;

bool has_input_within(int descriptor, int milliseconds) {
  pollfd readable{descriptor, POLLIN, 0};
  return poll(&readable, 1, milliseconds) > 0;
}

Descriptor opened(int number) {
  if (number < 0) throw open_failure(errno);
  return Descriptor(number);
}

void check_size(std::size_t bytes) {
  if (bytes > kMostBytes)
    throw Failure("too_large", "The file is over the limit of 512 MiB. Reduce or split it.");
}

}  // namespace

InputFile::InputFile(Descriptor descriptor) : descriptor_(std::move(descriptor)) {
  struct stat status {};
  if (fstat(descriptor_.number(), &status) != 0 || !S_ISREG(status.st_mode)) return;
  is_regular_ = true;
  size_ = status.st_size;
}

InputFile::InputFile(const std::filesystem::path& path)
    : InputFile(opened(open(path.c_str(), O_RDONLY | O_CLOEXEC))) {}

InputFile InputFile::named(const std::string& name) {
  return name == "-" ? InputFile(opened(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0))) : InputFile(name);
}

InputFile InputFile::in_memory(std::string bytes) {
  InputFile file{Descriptor(-1)};
  file.head_ = std::move(bytes);
  file.ended_ = true;
  return file;
}

std::string_view InputFile::head() {
  // A whole line is enough, because whoever wrote it may be waiting for the answer.
  const auto holds_a_line = [&] {
    return head_.size() >= kSignatureBytes && head_.find_first_of("\r\n") != std::string::npos;
  };
  std::array<char, kHeadBytes> buffer;
  while (!ended_ && head_.size() < kHeadBytes && !holds_a_line()) {
    head_.append(buffer.data(), read_some(buffer.data(), kHeadBytes - head_.size()));
  }
  return std::string_view(head_).substr(0, kHeadBytes);
}

std::string InputFile::read_all() {
  check_size(size_);
  std::string all = std::move(head_);
  std::size_t filled = all.size();
  while (!ended_) {
    check_size(filled);
    // A pipe has no size to go by. One byte more than is needed lets the next read find the end.
    const auto size = static_cast<std::size_t>(size_);
    if (filled == all.size()) all.resize((size >= filled ? size : std::min(2 * filled, kMostBytes)) + 1);
    filled += read_some(&all[filled], all.size() - filled);
  }
  check_size(filled);
  all.resize(filled);
  return all;
}

ByteSource InputFile::bytes(std::function<void()> before_waiting) {
  return [this, before_waiting = std::move(before_waiting), taken = std::size_t{0}](
             char* buffer, std::size_t size) mutable {
    if (const std::size_t count = head_.copy(buffer, size, taken)) {
      taken += count;
      return count;
    }
    if (before_waiting && !is_regular_ && !ended_ && !has_input_within(descriptor_.number(), 0))
      before_waiting();
    return read_some(buffer, size);
  };
}

double InputFile::share_read() const {
  return size_ == 0 ? 0 : std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(size_));
}

// Unlike a stream, read() gives what a pipe holds without waiting for the buffer to fill.
std::size_t InputFile::read_some(char* buffer, std::size_t size) {
  while (!ended_) {
    const ssize_t count = read(descriptor_.number(), buffer, size);
    if (count >= 0) {
      ended_ = count == 0;
      bytes_read_ += count;
      return count;
    }
    if (errno == EAGAIN) {
      has_input_within(descriptor_.number(), -1);
    } else if (errno != EINTR) {
      throw open_failure(errno);
    }
  }
  return 0;
}

ByteSource bytes_in_memory(std::string bytes) {
  return [bytes = std::move(bytes), taken = std::size_t{0}](char* buffer, std::size_t size) mutable {
    const std::size_t count = bytes.copy(buffer, size, taken);
    taken += count;
    return count;
  };
}

Failure open_failure(int error) {
  if (error == ENOENT || error == ENOTDIR) return {"not_found", "There is no such file. Check the path."};
  return {"unreadable", "Cannot be opened: " + std::generic_category().message(error) + "."};
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

}  // namespace sudokusnap
