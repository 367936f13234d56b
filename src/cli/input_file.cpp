#include "cli/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "board/verdict.hpp"
#include "cli/walk.hpp"

namespace sudokusnap {
namespace {

constexpr std::size_t kHeadBytes = 1024;
// More than any picture format's signature, and less than any puzzle.
constexpr std::size_t kSignatureBytes = 32;
constexpr std::size_t kMostPictureBytes = std::size_t{512} << 20;

bool has_input_within(int descriptor, int milliseconds) {
  pollfd readable{descriptor, POLLIN, 0};
  return poll(&readable, 1, milliseconds) > 0;
}

}  // namespace

InputFile::InputFile(const std::string& name)
    : name_(name), descriptor_(name == "-" ? STDIN_FILENO : open(name.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw open_failure(errno);
  struct stat status {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    is_regular_ = name != "-";
    size_ = status.st_size;
  }
}

InputFile::~InputFile() {
  if (name_ != "-") close(descriptor_);
}

bool InputFile::is_document() {
  // A whole line is enough, because whoever wrote it may be waiting for the answer.
  const auto holds_a_line = [&] {
    return head_.size() >= kSignatureBytes && head_.find_first_of("\r\n") != std::string::npos;
  };
  std::array<char, kHeadBytes> buffer;
  while (!ended_ && head_.size() < kHeadBytes && !holds_a_line()) {
    head_.append(buffer.data(), read_some(buffer.data(), kHeadBytes - head_.size()));
  }
  return looks_like_document(head_);
}

std::unique_ptr<Document> InputFile::document() {
  if (is_regular_) return open_document(name_);
  std::string bytes = std::move(head_);
  std::array<char, std::size_t{64} * 1024> buffer;
  while (const std::size_t count = read_some(buffer.data(), buffer.size())) {
    if (bytes.size() + count > kMostPictureBytes) {
      throw Failure("too_large", "The picture is over the limit of 512 MiB. Send a smaller one.");
    }
    bytes.append(buffer.data(), count);
  }
  return open_document_bytes(std::move(bytes));
}

ByteSource InputFile::bytes(std::function<void()> before_waiting) {
  return [this, before_waiting = std::move(before_waiting)](char* buffer, std::size_t size) {
    if (const std::size_t count = head_.copy(buffer, size)) {
      head_.erase(0, count);
      return count;
    }
    if (!is_regular_ && !ended_ && !has_input_within(descriptor_, 0)) before_waiting();
    return read_some(buffer, size);
  };
}

double InputFile::share_read() const {
  return size_ == 0 ? 0 : std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(size_));
}

std::size_t InputFile::read_some(char* buffer, std::size_t size) {
  while (!ended_) {
    const ssize_t count = read(descriptor_, buffer, size);
    if (count >= 0) {
      ended_ = count == 0;
      bytes_read_ += count;
      return count;
    }
    if (errno == EAGAIN) {
      has_input_within(descriptor_, -1);
    } else if (errno != EINTR) {
      throw open_failure(errno);
    }
  }
  return 0;
}

}  // namespace sudokusnap
