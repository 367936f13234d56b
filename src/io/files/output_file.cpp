#include "files/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <string>
#include <system_error>

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

int open_and_write(const fs::path& path, int flags, std::string_view bytes) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) return errno;
  const int error = write_all(descriptor, bytes);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

int write_and_rename(const fs::path& path, std::string_view bytes, WriteMode mode) {
  static std::atomic<unsigned> serial{0};
  fs::path part;
  int error = EEXIST;
  while (error == EEXIST) {
    part = path.parent_path() / (".sudokusnap-" + std::to_string(getpid()) + "-" + std::to_string(serial++));
    error = open_and_write(part, O_CREAT | O_EXCL, bytes);
  }
  struct stat status {};
  if (error == 0 && mode == WriteMode::never_replace && lstat(path.c_str(), &status) == 0) error = EEXIST;
  if (error == 0 && rename(part.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) unlink(part.c_str());
  return error;
}

}  // namespace

void write_file(const fs::path& path, std::string_view bytes, WriteMode mode) {
  if (mode == WriteMode::replace_and_make_folders && path.has_parent_path()) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) throw write_failure(path, error.value());
  }
  const int error = mode != WriteMode::never_replace && is_stream(path)
                        ? open_and_write(path, O_APPEND, bytes)
                        : write_and_rename(path, bytes, mode);
  if (error != 0) throw write_failure(path, error);
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || path.parent_path() == "/dev" || path.parent_path() == "/dev/fd";
}

int write_all(int descriptor, std::string_view& bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

Failure write_failure(const fs::path& path, int error) {
  return {"write_failed",
          "Cannot write " + path.string() + ": " + std::generic_category().message(error) + "."};
}

}  // namespace sudokusnap
