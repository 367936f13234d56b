#include "cli/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <optional>
#include <string>
#include <system_error>

#include "board/verdict.hpp"
#include "cli/log.hpp"
#include "cli/options.hpp"
#include "cli/signals.hpp"

namespace sudokusnap {
namespace {

// Removes from `bytes` what it has written. Returns 0 or the error's number.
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

// A reader may stall for ever, so Ctrl-C cannot wait for it. A pipe takes up to PIPE_BUF bytes whole or not
// at all, which keeps lines whole without waiting.
int print_to_stream(std::string_view lines) {
  while (!lines.empty()) {
    std::size_t last = lines.rfind('\n', PIPE_BUF - 1);
    std::optional<Uninterrupted> for_a_long_line;
    if (last == std::string_view::npos) {
      last = std::min(lines.find('\n'), lines.size() - 1);
      for_a_long_line.emplace();
    }
    std::string_view piece = lines.substr(0, last + 1);
    lines.remove_prefix(piece.size());
    if (const int error = write_all(STDOUT_FILENO, piece)) return error;
  }
  return 0;
}

int print_to_file(std::string_view lines) {
  const Uninterrupted whole;
  std::string_view left = lines;
  const int error = write_all(STDOUT_FILENO, left);
  if (error == 0) return 0;
  // The disk may have filled in the middle of a line. Take that part back.
  const std::string_view written = lines.substr(0, lines.size() - left.size());
  const auto part = static_cast<off_t>(written.size() - (written.rfind('\n') + 1));
  const off_t end = lseek(STDOUT_FILENO, 0, SEEK_CUR);
  const bool is_last = end == lseek(STDOUT_FILENO, 0, SEEK_END);
  if (part > 0 && is_last && ftruncate(STDOUT_FILENO, end - part) != 0)
    log_error("The last line is cut short.");
  return error;
}

int open_and_write(const std::filesystem::path& path, int flags, std::string_view bytes) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) return errno;
  const int error = write_all(descriptor, bytes);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

int write_and_rename(const std::filesystem::path& path, std::string_view bytes, Existing existing) {
  static std::atomic<unsigned> serial{0};
  const Uninterrupted whole;
  std::filesystem::path part;
  int error = EEXIST;
  while (error == EEXIST) {
    part = path.parent_path() / (".sudokusnap-" + std::to_string(getpid()) + "-" + std::to_string(serial++));
    error = open_and_write(part, O_CREAT | O_EXCL, bytes);
  }
  struct stat status {};
  if (error == 0 && existing == Existing::keep && lstat(path.c_str(), &status) == 0) error = EEXIST;
  if (error == 0 && rename(part.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0) unlink(part.c_str());
  return error;
}

Failure write_failure(const std::filesystem::path& path, int error) {
  return {"write_failed",
          "Cannot write " + path.string() + ": " + std::generic_category().message(error) + "."};
}

}  // namespace

void print(std::string_view lines) {
  static const bool to_file = [] {
    struct stat status {};
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode);
  }();
  if (lines.empty()) return;
  const int error = to_file ? print_to_file(lines) : print_to_stream(lines);
  if (error == 0) return;
  // Whoever closed the pipe has all that they want.
  if (error != EPIPE) log_error(write_failure("to standard output", error).what());
  exit_between_writes(kExitError);
}

void write_file(const std::filesystem::path& path, std::string_view bytes, Existing existing) {
  // A device or a pipe is written to. Renaming would replace it.
  std::error_code ignored;
  const bool is_stream =
      existing == Existing::replace && (std::filesystem::is_other(path, ignored) ||
                                        path.parent_path() == "/dev" || path.parent_path() == "/dev/fd");
  const int error =
      is_stream ? open_and_write(path, O_APPEND, bytes) : write_and_rename(path, bytes, existing);
  if (error != 0) throw write_failure(path, error);
}

void write_file_with_folders(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) throw write_failure(path, error.value());
  write_file(path, bytes);
}

}  // namespace sudokusnap
